#pragma once

#include "core/base/job.h"

#include <cstddef>
#include <functional>
#include <memory>

namespace murmr {

/// Calls body(0) … body(count − 1) on the program's one thread pool; calls may nest. Each index should be
/// tens of microseconds of work or more, and write only its own result, so that the outcome does not depend
/// on the number of threads. If several calls throw, the exception of the lowest index comes out.
void parallelFor(std::size_t count, const std::function<void(std::size_t)>& body);

/// The same, with progress and a checkpoint for each index.
void parallelFor(std::size_t count, const Job& job, const std::function<void(std::size_t)>& body);

/// How many threads parallelFor may use now.
int threadCount();

/// Caps the pool for as long as it lives.
class ThreadLimit {
public:
    explicit ThreadLimit(int threads);

private:
    std::shared_ptr<void> m_control;
};

} // namespace murmr
