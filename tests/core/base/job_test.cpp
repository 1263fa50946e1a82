#include "core/base/parallel.h"
#include "tests/support/runner.h"

namespace murmr {

class JobTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void nestsProgress() {
        std::vector<std::pair<Stage, double>> heard;
        const Job job({}, [&](Stage stage, double done) { heard.emplace_back(stage, done); });
        job.run(Stage::Train, 0.5, 1, [](const Job& training) { training.part(0, 0.5).report(0.5); });
        QCOMPARE(heard, (std::vector<std::pair<Stage, double>>{{Stage::Train, 0.5}, {Stage::Train, 0.625}}));
        QVERIFY(job.secondsPerStage().contains(Stage::Train));
    }

    void stopsALoop() {
        const ThreadLimit oneThread(1);
        std::stop_source stop;
        int calls = 0;
        QVERIFY_THROWS_EXCEPTION(Cancelled, parallelFor(100, Job(stop.get_token()), [&](std::size_t) {
                                     ++calls;
                                     stop.request_stop();
                                 }));
        QCOMPARE(calls, 1);
    }

    void throwsTheFailureOfTheLowestIndex() {
        std::string message;
        try {
            parallelFor(1000, [](std::size_t index) {
                if (index >= 499) {
                    throw std::runtime_error(std::to_string(index));
                }
            });
        } catch (const std::runtime_error& error) {
            message = error.what();
        }
        QCOMPARE(message, "499");
    }
};

MURMR_TEST(JobTest)

} // namespace murmr

#include "job_test.moc"
