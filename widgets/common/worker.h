#pragma once

#include "core/base/job.h"

#include <QObject>
#include <QThreadPool>

namespace murmr {

/// Runs tasks one after another, off the interface's thread, and hands their values back on it.
/// A task gets a Job, and must own or share all else that it uses.
class Worker : public QObject {
    Q_OBJECT

public:
    using Failure = std::function<void(const std::exception_ptr&)>;

    explicit Worker(QObject* parent = nullptr);
    /// Cancels, and waits for the tasks. One that never checks its Job still runs to its end.
    ~Worker() override;

    /// Calls done(work(job)) after the tasks before it. `failed` is also called for Cancelled.
    template <typename Work, typename Done>
    void enqueue(Work work, Done done, Failure failed = {}) {
        start(
            [work = std::move(work), done = std::move(done)](const Job& job) -> Delivery {
                return [done, value = std::make_shared<decltype(work(job))>(work(job))] {
                    done(std::move(*value));
                };
            },
            std::move(failed));
    }

    /// Asks the tasks so far to stop.
    void cancel();
    /// Drops the tasks that have not started.
    void dropWaiting();
    /// Cancels the tasks so far, and never delivers what they report or return: the newest request wins.
    void abandon();

Q_SIGNALS:
    void progressed(murmr::Stage stage, double done);

private:
    using Delivery = std::function<void()>;

    void start(std::function<Delivery(const Job&)> task, Failure failed);

    QThreadPool m_thread;
    std::stop_source m_stop;
    int m_generation = 0;
};

} // namespace murmr
