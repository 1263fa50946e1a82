#include "core/temporal/features/dyad_series.h"
#include "core/temporal/features/feature_choice.h"
#include "core/temporal/features/features.h"
#include "tests/support/files.h"
#include "tests/support/runner.h"

namespace murmr {

class FeaturesTest : public QObject {
    Q_OBJECT

    /// Forty seconds of a pair who are tracked throughout, and do nothing.
    static Session idlePair() {
        const IntervalSet always({{0s, 40s}});
        return {.duration = 40s,
                .members = {{"A", {}, always}, {"B", {}, always}},
                .dyads = {{{0, 1}, {}, always, std::vector(41, 1.0)}}};
    }

    static std::vector<double> seriesFrom(const Session& session, Feature feature,
                                          std::chrono::seconds skip = 0s) {
        return featureSeries(session, session.dyads[0], feature, {.skip = skip});
    }

private Q_SLOTS:
    void measuresSpeechOverTheContext() {
        Session session = idlePair();
        session.members[0].speech = IntervalSet({{0s, 5s}});
        session.members[1].speech = IntervalSet({{2500ms, 7500ms}, {30s, 30400ms}});
        const auto entropy = seriesFrom(session, Feature::EntropySpeaking);
        const auto dominance = seriesFrom(session, Feature::DominanceRatio);
        QCOMPARE(entropy.size(), 40U);
        QCOMPARE(entropy[9], 2.0);
        QCOMPARE(dominance[9], 0.0);
        QCOMPARE(entropy[4], 1.0);
        QCOMPARE(dominance[4], 2.5 / 7.5);
        // The short segment does not count, and silence is 0.
        QCOMPARE(entropy[30] + dominance[30], 0.0);
        QCOMPARE(seriesFrom(session, Feature::DominanceRatio, 5s)[0], 1.0);
    }

    void countsJointFixations() {
        Session session = idlePair();
        session.dyads[0].jointFixations = {{"cube", IntervalSet({{5100ms, 5200ms}, {5500ms, 7s}})},
                                           {"ball", IntervalSet({{8s, 9s}})}};
        const auto count = seriesFrom(session, Feature::JointAttentionCount);
        QCOMPARE(std::vector(&count[4], &count[10]), (std::vector<double>{0, 2, 1, 0, 1, 0}));
        const auto objects = seriesFrom(session, Feature::MaterialDiversity);
        QCOMPARE(subsetOf(objects, Indices{4, 5, 8, 15, 16, 17, 18}),
                 (std::vector<double>{0, 1, 2, 2, 1, 1, 0}));
    }

    void measuresDistance() {
        Session session = idlePair();
        session.dyads[0].distances[3] = 0.4572;
        session.dyads[0].distances[11] = unknown;
        QCOMPARE(seriesFrom(session, Feature::DistanceMean)[2], 0.7286);
        QCOMPARE(seriesFrom(session, Feature::ApproachRate)[2], 0.5428);
        QVERIFY(!isKnown(seriesFrom(session, Feature::DistanceMean)[10]));
        const auto near = seriesFrom(session, Feature::ProximityBinary);
        QCOMPARE(subsetOf(near, Indices{2, 3, 10}), (std::vector<double>{0, 1, 0}));
        QVERIFY(!isKnown(near[11]));
    }

    void measuresTheOtherSeventeenWhoeverComesFirst() {
        Session session = idlePair();
        session.members[0].speech = IntervalSet({{10s, 13s}, {17s, 18s}, {19'500ms, 21s}});
        session.members[1].speech = IntervalSet({{12s, 14s}});
        session.dyads[0].jointFixations = {{"cube", IntervalSet({{11s, 13s}})},
                                           {"ball", IntervalSet({{15s, 16'750ms}, {19'750ms, 22s}})}};
        std::fill_n(session.dyads[0].distances.begin() + 15, 5, 0.2);
        Session swapped = session;
        std::swap(swapped.members[0], swapped.members[1]);

        // The context is [10 s, 20 s). Its mean distances are 1 four times, 0.2 four times and 0.6 twice.
        const std::map<QString, double> expected{{"speech_share", 0.55},
                                                 {"overlap_rate", 0.1},
                                                 {"quieter_share", 0.2},
                                                 {"speech_now", 0.5},
                                                 {"turn_count", 4},
                                                 {"turn_switches", 2},
                                                 {"joint_att_now", 0.25},
                                                 {"joint_att_duration", 4},
                                                 {"joint_att_rate", 3},
                                                 {"joint_att_length", 4.0 / 3},
                                                 {"inter_fixation_interval", 2},
                                                 {"object_entropy", 1},
                                                 {"dist_min", 0.2},
                                                 {"dist_sd", std::sqrt(0.128)},
                                                 {"prox_share", 0.5},
                                                 {"relative_speed", 0.8},
                                                 {"approach_trend", 0}};
        for (const auto& [key, value] : expected) {
            const Feature feature = featureFromKey(key).value();
            QVERIFY2(std::abs(seriesFrom(session, feature)[19] - value) < 1e-9, qPrintable(key));
            QCOMPARE(seriesFrom(swapped, feature), seriesFrom(session, feature));
        }
    }

    void bridgesBlinksAndNotLostTracking() {
        Session session = idlePair();
        IntervalSet& coverage = session.dyads[0].gazeCoverage = {};
        for (auto second = 0s; second < 40s; ++second) {
            if (second < 10s || second >= 25s) {
                coverage.append({second + 300ms, second + 1s});
            }
        }
        const auto knownSeconds = [&](Feature feature) {
            return std::ranges::count_if(seriesFrom(session, feature), isKnown);
        };
        QCOMPARE(knownSeconds(Feature::JointAttentionCount), 25);
        // It takes five seconds to see half of a context again.
        QCOMPARE(knownSeconds(Feature::MaterialDiversity), 21);
    }

    void aMissingStreamIsNotSilence() {
        Session session = idlePair();
        session.members[1].speechCoverage = {};
        QVERIFY(!hasFeature(session, Feature::EntropySpeaking));
        QVERIFY(std::ranges::none_of(seriesFrom(session, Feature::EntropySpeaking), isKnown));
        QVERIFY(seriesFrom(session, Feature::DistanceMean, 60s).empty());
    }

    void zScoresEachPair() {
        Session session = idlePair();
        std::fill_n(session.dyads[0].distances.begin(), 20, 0.1);
        const DyadSeries series(session, session.dyads[0],
                                std::array{Feature::ProximityBinary, Feature::DominanceRatio}, {.skip = 0s});
        QVERIFY(std::ranges::equal(series.window(19, 2), std::array{1, 0, -1, 0}));
    }

    void readsTheListOfFeatures() {
        QCOMPARE(requestedFeatures({}).size(), 7U);
        QCOMPARE(requestedFeatures({.features = {"all"}}).size(), 24U);
        QCOMPARE(requestedFeatures({.features = {"prox_binary", "Dist_Mean", "prox_binary"}}),
                 (std::vector{Feature::ProximityBinary, Feature::DistanceMean}));
        const auto refusal = test::refusalOf([] { requestedFeatures({.features = {"all", "loudness"}}); });
        QVERIFY(refusal && refusal->remedy.text().contains("approach_rate"));
    }

    void prunesWithAReasonForEach() {
        Session session = idlePair();
        session.dyads[0].gazeCoverage = {};
        std::fill_n(session.dyads[0].distances.begin(), 20, 0.1);
        const Settings settings{.skip = 0s, .features = {"auto"}};
        const auto verdicts = judgeFeatures({&session, 1}, settings, Job());
        const auto reasonFor = [&](Feature feature) {
            return verdicts.at(static_cast<int>(feature)).reason();
        };
        QVERIFY(reasonFor(Feature::MaterialDiversity).text().contains("no pair has its stream"));
        QVERIFY(reasonFor(Feature::EntropySpeaking).text().contains("constant"));
        QVERIFY(reasonFor(Feature::ProximityBinary).text().contains("repeats dist_mean"));

        Problems problems;
        const auto kept = chooseFeatures({&session, 1}, settings, problems, Job());
        QCOMPARE(kept.front(), Feature::DistanceMean);
        // The eight of gaze share one note.
        QCOMPARE(problems.size(), 24 - 8 - kept.size() + 1);
    }
};

MURMR_TEST(FeaturesTest)

} // namespace murmr

#include "features_test.moc"
