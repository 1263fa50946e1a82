#include "tests/fuzz/targets.h"
#include "tests/support/files.h"
#include "tests/support/runner.h"

namespace murmr::fuzz {

class SeedsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// From a seed that is refused, the fuzzer would not get past the first check.
    void areAccepted() {
        for (const auto& target : parsers()) {
            for (const QByteArray& seed : seedsOf(target.first)) {
                const std::optional<Problem> refusal = test::refusalOf([&] { target.second(seed); });
                QVERIFY2(!refusal, qPrintable(target.first + ": " + refusal.value_or(Problem()).toString()));
            }
        }
    }

    void areAcceptedOrRefusedWhereverTheyAreCutOff() {
        int refusals = 0;
        for (const auto& target : parsers()) {
            for (const QByteArray& seed : seedsOf(target.first)) {
                for (qsizetype size = 0; size < seed.size(); size += 1 + seed.size() / 40) {
                    refusals += test::refusalOf([&] { target.second(seed.first(size)); }) ? 1 : 0;
                }
            }
        }
        QCOMPARE_GT(refusals, 100);
    }
};

MURMR_TEST(SeedsTest)

} // namespace murmr::fuzz

#include "seeds_test.moc"
