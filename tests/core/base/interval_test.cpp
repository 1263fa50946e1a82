#include "core/base/interval.h"
#include "tests/support/runner.h"

#include <bitset>
#include <random>

namespace murmr {

class IntervalTest : public QObject {
    Q_OBJECT

    using Ticks = std::bitset<64>;

    static Ticks ticksOf(const std::vector<Interval>& intervals) {
        Ticks ticks;
        for (const Interval interval : intervals) {
            for (Time time = interval.start; time < interval.end; ++time) {
                ticks.set(time.count());
            }
        }
        return ticks;
    }

private Q_SLOTS:
    void mergesWhatOverlapsOrTouches() {
        const IntervalSet set({{5s, 6s}, {1s, 2s}, {2s, 3s}, {9s, 8s}, {5500ms, 5600ms}});
        QCOMPARE(set.intervals(), (std::vector<Interval>{{1s, 3s}, {5s, 6s}}));
    }

    void isHalfOpen() {
        const IntervalSet set({{1s, 2s}});
        QVERIFY(set.contains(1s));
        QVERIFY(!set.contains(2s));
        QVERIFY(set.overlapping({0s, 1s}).empty());
    }

    void appliesTheThresholdAfterClipping() {
        const IntervalSet set({{0s, 10200ms}, {12s, 13s}});
        QCOMPARE(set.lengthWithin({10s, 20s}), Time(1200ms));
        QCOMPARE(set.lengthWithin({10s, 20s}, 500ms), Time(1s));
    }

    void agreesWithSetsOfTicks() {
        std::mt19937 random(1);
        const auto draw = [&] {
            std::vector<Interval> intervals(random() % 8);
            for (Interval& interval : intervals) {
                interval.start = Time(random() % 50);
                interval.end = interval.start + Time(random() % 12);
            }
            return intervals;
        };
        for (int round = 0; round < 500; ++round) {
            const auto a = draw();
            const auto b = draw();
            QCOMPARE(ticksOf(IntervalSet(a).united(IntervalSet(b)).intervals()), ticksOf(a) | ticksOf(b));
            QCOMPARE(ticksOf(IntervalSet(a).intersected(IntervalSet(b)).intervals()),
                     ticksOf(a) & ticksOf(b));
            QCOMPARE(IntervalSet(a).length(), Time(ticksOf(a).count()));

            const Interval span{Time(random() % 50), Time(random() % 64)};
            const Time shortest(random() % 6);
            const IntervalSet set(a);
            QCOMPARE(set.contains(span.start), ticksOf(a).test(span.start.count()));
            QCOMPARE(ticksOf(set.gapsWithin(span).intervals()), ~ticksOf(a) & ticksOf({span}));
            QCOMPARE(set.lengthWithin(span), Time((ticksOf(a) & ticksOf({span})).count()));
            QCOMPARE(set.lengthWithin(span, shortest),
                     set.intersected(IntervalSet({span})).withoutShorterThan(shortest).length());
        }
    }
};

MURMR_TEST(IntervalTest)

} // namespace murmr

#include "interval_test.moc"
