// Debian's Qt is not instrumented, so ThreadSanitizer cannot see how it passes work between threads. The
// linker sends our calls through these functions, which tell it. This file is not instrumented either.

#include <QCoreApplication>
#include <QThread>
#include <QThreadPool>
#include <sanitizer/tsan_interface.h>
#include <sched.h>

#include <cstdarg>

/// Declares `wrapped::name`, which takes the place of Qt's symbol, and `real::name`, which is Qt's.
#define MURMR_WRAP(symbol, result, name, ...)                                                                \
    namespace real {                                                                                         \
    result name(__VA_ARGS__) asm("__real_" symbol);                                                          \
    }                                                                                                        \
    namespace wrapped {                                                                                      \
    result name(__VA_ARGS__) asm("__wrap_" symbol);                                                          \
    }

MURMR_WRAP("_ZN11QThreadPool5startESt8functionIFvvEEi", void, start, QThreadPool*, std::function<void()>, int)
MURMR_WRAP("_ZN11QThreadPool11waitForDoneEi", bool, waitForDone, QThreadPool*, int)
MURMR_WRAP("_ZN7QThread5startENS_8PriorityE", void, launch, QThread*, QThread::Priority)
MURMR_WRAP("_ZN7QThread4waitE14QDeadlineTimer", bool, wait, QThread*, QDeadlineTimer)
MURMR_WRAP("_ZN11QMetaObject8activateEP7QObjectPKS_iPPv", void, activate, QObject*, const QMetaObject*, int,
           void**)
MURMR_WRAP(
    "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv", bool,
    invoke, QObject*, void*, Qt::ConnectionType, void*)

namespace {

char queuedCalls;

class Task : public QRunnable {
public:
    Task(QThreadPool* pool, std::function<void()> work) : m_pool(pool), m_work(std::move(work)) {
        __tsan_release(this);
    }

    void run() override {
        __tsan_acquire(this);
        // Our pools have one thread, so a task comes after the one before it.
        __tsan_acquire(m_pool);
        m_work();
        m_work = nullptr;
        __tsan_release(m_pool);
    }

private:
    QThreadPool* m_pool;
    std::function<void()> m_work;
};

const bool hearsCalls = QInternal::registerCallback(QInternal::EventNotifyCallback, [](void** arguments) {
    if (static_cast<QEvent*>(arguments[1])->type() == QEvent::MetaCall) {
        __tsan_acquire(&queuedCalls);
    }
    return false;
});

} // namespace

void wrapped::start(QThreadPool* pool, std::function<void()> work, int priority) {
    pool->start(new Task(pool, std::move(work)), priority);
}

bool wrapped::waitForDone(QThreadPool* pool, int milliseconds) {
    const bool isDone = real::waitForDone(pool, milliseconds);
    __tsan_acquire(pool);
    return isDone;
}

bool wrapped::invoke(QObject* receiver, void* call, Qt::ConnectionType type, void* result) {
    __tsan_release(&queuedCalls);
    return real::invoke(receiver, call, type, result);
}

void wrapped::activate(QObject* sender, const QMetaObject* type, int signal, void** arguments) {
    __tsan_release(&queuedCalls);
    real::activate(sender, type, signal, arguments);
    // Qt has copied the arguments in between.
    __tsan_release(&queuedCalls);
}

void wrapped::launch(QThread* thread, QThread::Priority priority) {
    QObject::connect(
        thread, &QThread::finished, thread, [thread] { __tsan_release(thread); }, Qt::DirectConnection);
    real::launch(thread, priority);
}

bool wrapped::wait(QThread* thread, QDeadlineTimer deadline) {
    const bool isDone = real::wait(thread, deadline);
    __tsan_acquire(thread);
    return isDone;
}

extern "C" int __interceptor_clone(int (*)(void*), void*, int, void*, int*, void*, int*);

// QProcess starts a child that shares our memory, where the sanitizer's handling of a fork would spoil what
// it knows of the parent. This one gets a copy.
extern "C" int clone(int (*start)(void*), void* stack, int flags, void* argument, ...) noexcept {
    std::va_list rest;
    va_start(rest, argument);
    int* descriptor = va_arg(rest, int*);
    va_end(rest);
    return __interceptor_clone(start, stack, flags & ~(CLONE_VM | CLONE_VFORK), argument, descriptor, nullptr,
                               nullptr);
}
