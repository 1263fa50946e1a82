#include "tests/support/runner.h"
#include "widgets/common/worker.h"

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
