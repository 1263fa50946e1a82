#include "core/recording/alignment.h"
#include "tests/support/runner.h"

#include <QRandomGenerator>

namespace murmr {

class ClockTest : public QObject {
    Q_OBJECT

    Time anyTime() { return Time(m_random.bounded(qint64{86'400'000'000})); }

    /// Some lead to Unix time.
    Clock anyClock() {
        return {anyTime() - 12h + 1'700'000'000s * m_random.bounded(2),
                m_random.bounded(2 * largestDriftPpm) - largestDriftPpm};
    }

    QRandomGenerator m_random{1};

private Q_SLOTS:
    void leadsThereAndBack() {
        for (int round = 0; round < 2000; ++round) {
            const Clock clock = anyClock();
            const Time time = anyTime();
            QCOMPARE_LE(abs(clock.toOwn(clock.toShared(time)) - time), 1us);
            QCOMPARE_LE(clock.toShared(time), clock.toShared(time + 1us));
        }
    }

    void composes() {
        for (int round = 0; round < 2000; ++round) {
            const Clock inner = anyClock();
            const Clock outer = anyClock();
            const Time time = anyTime();
            QCOMPARE_LE(abs(inner.then(outer).toShared(time) - outer.toShared(inner.toShared(time))), 3us);
        }
    }

    void stretchesIntervalsByItsDrift() {
        for (int round = 0; round < 200; ++round) {
            std::vector<Interval> intervals(20);
            for (Interval& interval : intervals) {
                interval.start = anyTime();
                interval.end = interval.start + anyTime() / 50;
            }
            const IntervalSet own(intervals);
            const Clock clock = anyClock();
            const Time stretched = fromSeconds(toSeconds(own.length()) * (1 + clock.driftPpm / 1e6));
            QCOMPARE_LE(abs(onSharedClock(own, clock).length() - stretched), 21us);
        }
    }

    void survivesBeingSaved() {
        for (int round = 0; round < 200; ++round) {
            Adjustments adjustments{.start = anyClock().offset, .end = anyTime()};
            adjustments.people["Zoë"] = {
                .tableClock = anyClock(),
                .mediaClocks = {{"a.wav", anyClock()}, {"A.wav", anyClock()}},
                .transform = {m_random.bounded(360.0), {m_random.bounded(9.0), 0, -1}}};
            QVERIFY(adjustmentsFromJson(toJson(adjustments)) == adjustments);
        }
    }
};

MURMR_TEST(ClockTest)

} // namespace murmr

#include "clock_test.moc"
