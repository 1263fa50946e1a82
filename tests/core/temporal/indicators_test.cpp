#include "core/recording/handovers.h"
#include "core/temporal/features/indicators.h"
#include "tests/support/runner.h"

namespace murmr {

class IndicatorsTest : public QObject {
    Q_OBJECT

    static constexpr Interval whole{0s, 20s};

    static Member speaking(const char* name, std::vector<Interval> speech) {
        return {name, IntervalSet(std::move(speech)), IntervalSet({whole})};
    }

    /// A speaks for 8 s, B overlaps the end of that, and C answers B. A and B part at 10 cm/s, and share one
    /// look.
    static Session session() {
        Session session{
            .duration = whole.end,
            .members = {speaking("A", {{0s, 8s}}), speaking("B", {{7s, 10s}}), speaking("C", {{11s, 12s}})}};
        for (const Pair pair : pairsOf(3)) {
            session.dyads.push_back({pair});
        }
        session.dyads[0].jointFixations = {{"map", IntervalSet({{2s, 5s}})}};
        session.dyads[0].gazeCoverage = IntervalSet({{0s, 16s}});
        for (int second = 0; second <= 20; ++second) {
            session.dyads[0].distances.push_back(1 + 0.1 * second);
        }
        return session;
    }

    static SessionIndicators observed(const Session& session,
                                      const std::vector<Feature>& features = defaultFeatures()) {
        return indicatorsOf(session, features, {.skip = 0s});
    }

    static float meanOf(const Points& steps, Indicator indicator) {
        return meansOver(steps, {0, steps.size()}).at(columnOf(indicator));
    }

private Q_SLOTS:
    void measureTheGroupsTalk() {
        const Points group = observed(session()).group;
        QCOMPARE(group.size(), 10U);
        QCOMPARE(meanOf(group, Indicator::Talk), 11 / 20.0F);
        QCOMPARE(group[3][columnOf(Indicator::Overlap)], 0.5F);
        QCOMPARE(meanOf(group, Indicator::Handovers), 2 / 20.0F);
        QCOMPARE(meanOf(group, Indicator::Monologue), (8 - 3 - 1) / 20.0F);
        QVERIFY(!isKnown(meanOf(group, Indicator::PairTalk)));
    }

    void measureAPair() {
        const SessionIndicators indicators = observed(session());
        const Points& pair = indicators.pairs[0];
        QCOMPARE(meanOf(pair, Indicator::Talk), 11 / 20.0F);
        QCOMPARE(meanOf(pair, Indicator::PairTalk), 10 / 20.0F);
        QCOMPARE(meanOf(pair, Indicator::PairHandovers), 1 / 20.0F);
        QCOMPARE(meanOf(pair, Indicator::JointGaze), 3 / 16.0F);
        QCOMPARE(meanOf(pair, Indicator::JointFixations), 1 / 16.0F);
        QCOMPARE(meanOf(pair, Indicator::SharedObjects), 9 / 16.0F);
        QCOMPARE(pair[0][columnOf(Indicator::LogDistance)], std::log(1.05F * 1.15F) / 2);
        QCOMPARE(meanOf(pair, Indicator::RootSpeed), std::sqrt(0.1F));
        QCOMPARE(meanOf(pair, Indicator::Closing), -1.0F);
        QCOMPARE_LT(meanOf(pair, Indicator::Tempo), 1e-3F);
        QCOMPARE_GT(meanOf(pair, Indicator::GazeWithTalk), 0);
        // The only pair with gaze speaks for the group.
        QCOMPARE(meanOf(indicators.group, Indicator::JointGaze), 3 / 16.0F);
    }

    void areUnknownWhereNothingWasObserved() {
        Session partial = session();
        partial.members[2].speechCoverage = IntervalSet({{0s, 10s}});
        const SessionIndicators indicators = observed(partial);
        QVERIFY(isKnown(indicators.group[4][columnOf(Indicator::Talk)]) &&
                !isKnown(indicators.group[5][columnOf(Indicator::Talk)]));
        QVERIFY(isKnown(indicators.pairs[0][8][columnOf(Indicator::PairTalk)]) &&
                !isKnown(indicators.pairs[0][8][columnOf(Indicator::JointGaze)]));
        QVERIFY(!isObserved(indicators.pairs[1][5]));
    }

    void comeOnlyFromTheStreamsOfTheChosenFeatures() {
        const Points pair = observed(session(), {Feature::DistanceMean}).pairs[0];
        QVERIFY(isKnown(meanOf(pair, Indicator::Tempo)) && !isKnown(meanOf(pair, Indicator::Talk)) &&
                !isKnown(meanOf(pair, Indicator::JointGaze)));
    }

    void aHandoverIsNoRemarkWithinATurnAndFollowsNoLongPause() {
        const auto handovers = handoversIn(
            std::array{IntervalSet({{0s, 10s}, {20s, 22s}}), IntervalSet({{3s, 4s}, {11s, 15s}})});
        QCOMPARE(handovers.size(), 1U);
        QCOMPARE(std::tuple(handovers[0].time, handovers[0].from, handovers[0].to),
                 std::tuple(Time(11s), 0, 1));
    }
};

MURMR_TEST(IndicatorsTest)

} // namespace murmr

#include "indicators_test.moc"
