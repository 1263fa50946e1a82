#include "core/base/job.h"

#include <algorithm>
#include <chrono>
#include <mutex>

namespace murmr {
namespace {

double steadySeconds() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

} // namespace

struct Job::Shared {
    std::stop_token stop;
    Listener listener;
    std::mutex mutex;
    double done = 0;
    std::map<Stage, double> seconds;
};

Job::Job(std::stop_token stop, Listener listener) : m_shared(std::make_shared<Shared>()) {
    m_shared->stop = std::move(stop);
    m_shared->listener = std::move(listener);
}

void Job::checkpoint() const {
    if (m_shared->stop.stop_requested()) {
        throw Cancelled();
    }
}

void Job::report(double done) const {
    checkpoint();
    if (m_shared->listener && m_to > m_from) {
        const std::scoped_lock lock(m_shared->mutex);
        // Threads report out of order, and progress must not run backwards.
        m_shared->done = std::max(m_shared->done, m_from + done * (m_to - m_from));
        m_shared->listener(m_stage, m_shared->done);
    }
}

Job Job::part(double from, double to) const {
    Job result = *this;
    result.m_from = m_from + from * (m_to - m_from);
    result.m_to = m_from + to * (m_to - m_from);
    return result;
}

Job Job::silent() const {
    return part(0, 0);
}

Job Job::entering(Stage stage) const {
    Job result = *this;
    result.m_stage = stage;
    result.report(0);
    return result;
}

std::map<Stage, double> Job::secondsPerStage() const {
    const std::scoped_lock lock(m_shared->mutex);
    return m_shared->seconds;
}

Job::Stopwatch::Stopwatch(const Job& job) : m_job(job), m_began(steadySeconds()) {}

Job::Stopwatch::~Stopwatch() {
    const std::scoped_lock lock(m_job.m_shared->mutex);
    m_job.m_shared->seconds[m_job.m_stage] += steadySeconds() - m_began;
}

} // namespace murmr
