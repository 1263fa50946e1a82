#include "tests/support/runner.h"
#include "widgets/common/worker.h"

#include <QSemaphore>
#include <QThread>

#include <atomic>

namespace murmr {

class WorkerTest : public QObject {
    Q_OBJECT

    static int untilCancelled(const Job& job) {
        while (true) {
            job.checkpoint();
            QThread::yieldCurrentThread();
        }
    }

private Q_SLOTS:
    void deliversOnlyTheNewestRequest() {
        Worker worker;
        std::vector<int> delivered;
        const auto keep = [&](int value) { delivered.push_back(value); };
        worker.enqueue(untilCancelled, keep, [&](const std::exception_ptr&) { keep(-1); });
        worker.enqueue([](const Job&) { return 2; }, keep);
        worker.abandon();
        worker.enqueue([](const Job&) { return 3; }, keep);
        QTRY_COMPARE(delivered, std::vector{3});
    }

    void keepsQuietAboutAnAbandonedTask() {
        QSemaphore hasReported;
        Worker worker;
        std::vector<double> heard;
        connect(&worker, &Worker::progressed, this, [&](Stage, double done) { heard.push_back(done); });
        const auto reporting = [&](double done) {
            return [&hasReported, done](const Job& job) {
                job.report(done);
                hasReported.release();
                return 0;
            };
        };
        worker.enqueue(reporting(0.25), [](int) {});
        hasReported.acquire();
        worker.abandon();
        worker.enqueue(reporting(0.5), [](int) {});
        QTRY_COMPARE(heard, std::vector{0.5});
    }

    void finishesASaveBeforeItGoes() {
        std::atomic<int> saves = 0;
        {
            Worker worker;
            worker.enqueue(untilCancelled, [](int) {});
            worker.enqueue([&](const Job&) { return ++saves; }, [](int) {});
        }
        QCOMPARE(saves, 1);
    }
};

MURMR_TEST(WorkerTest)

} // namespace murmr

#include "worker_test.moc"
