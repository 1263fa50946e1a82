#include "widgets/common/worker.h"

namespace murmr {

Worker::Worker(QObject* parent) : QObject(parent) {
    m_thread.setMaxThreadCount(1);
}

Worker::~Worker() {
    cancel();
    m_thread.waitForDone();
}

void Worker::cancel() {
    std::exchange(m_stop, std::stop_source()).request_stop();
}

void Worker::dropWaiting() {
    m_thread.clear();
}

void Worker::abandon() {
    dropWaiting();
    cancel();
    ++m_generation;
}

void Worker::start(std::function<Delivery(const Job&)> task, Failure failed) {
    const auto deliver = [this, generation = m_generation](const Delivery& delivery) {
        const auto deliverIfWanted = [this, generation, delivery] {
            if (generation == m_generation) {
                delivery();
            }
        };
        QMetaObject::invokeMethod(this, deliverIfWanted, Qt::QueuedConnection);
    };
    // Work reports far more often than a progress bar can move.
    auto listener = [this, deliver, told = std::pair(Stage::Store, -1)](Stage stage, double done) mutable {
        if (const std::pair now(stage, static_cast<int>(done * 200)); std::exchange(told, now) != now) {
            deliver([this, stage, done] { Q_EMIT progressed(stage, done); });
        }
    };
    m_thread.start([deliver, task = std::move(task), failed = std::move(failed),
                    job = Job(m_stop.get_token(), listener)] {
        Delivery delivery;
        try {
            delivery = task(job);
        } catch (...) {
            delivery = [failed, failure = std::current_exception()] {
                if (failed) {
                    failed(failure);
                }
            };
        }
        deliver(delivery);
    });
}

} // namespace murmr
