#include "core/base/parallel.h"

#include <tbb/global_control.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <atomic>
#include <mutex>

#ifdef MURMR_THREAD_SANITIZER
#include <sanitizer/tsan_interface.h>
#endif

namespace murmr {
namespace {

// ThreadSanitizer cannot see how TBB passes work between threads, so these tell it: what one did before
// handOver(key) comes before what another does after takeOver(key).
#ifdef MURMR_THREAD_SANITIZER
constexpr auto handOver = __tsan_release;
constexpr auto takeOver = __tsan_acquire;
#else
constexpr auto handOver = [](void*) {};
constexpr auto takeOver = handOver;
#endif

} // namespace

void parallelFor(std::size_t count, const std::function<void(std::size_t)>& body) {
    std::mutex mutex;
    std::atomic<std::size_t> firstFailed = count;
    std::exception_ptr failure;
    const auto guardedBody = [&](std::size_t index) {
        takeOver(&mutex);
        try {
            if (index < firstFailed) {
                body(index);
            }
        } catch (...) {
            const std::scoped_lock lock(mutex);
            if (index < firstFailed) {
                firstFailed = index;
                failure = std::current_exception();
            }
        }
        handOver(&failure);
    };
    handOver(&mutex);
    // Isolated, a waiting thread does not start on an outer loop, whose work may hold much memory or a lock.
    tbb::this_task_arena::isolate([&] { tbb::parallel_for(std::size_t{0}, count, guardedBody); });
    takeOver(&failure);
    if (failure) {
        std::rethrow_exception(failure);
    }
}

void parallelFor(std::size_t count, const Job& job, const std::function<void(std::size_t)>& body) {
    std::atomic<std::size_t> finished = 0;
    parallelFor(count, [&](std::size_t index) {
        job.checkpoint();
        body(index);
        job.report(static_cast<double>(++finished) / static_cast<double>(count));
    });
}

int threadCount() {
    const auto allowed = tbb::global_control::active_value(tbb::global_control::max_allowed_parallelism);
    return std::min(static_cast<int>(allowed), tbb::this_task_arena::max_concurrency());
}

ThreadLimit::ThreadLimit(int threads)
    : m_control(
          std::make_shared<tbb::global_control>(tbb::global_control::max_allowed_parallelism, threads)) {}

} // namespace murmr
