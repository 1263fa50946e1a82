#include "tests/core/temporal/planted/planted_study.h"
#include "tests/support/runner.h"

namespace murmr {

class OddStudiesTest : public QObject {
    Q_OBJECT

    /// Each window has a cluster with a finite point and code, or none of the three.
    static bool isSound(const Patterns& patterns) {
        return std::ranges::all_of(patterns.windows, [&](const PatternWindow& window) {
            const auto fits = [&](float value) {
                return std::isfinite(value) == (window.cluster != noCluster);
            };
            return window.cluster < std::ssize(patterns.clusters) && std::ranges::all_of(window.umap, fits) &&
                   std::ranges::all_of(window.latent, fits);
        });
    }

    static bool mentions(const Patterns& patterns, const char* words) {
        return std::ranges::any_of(
            patterns.problems, [&](const Problem& problem) { return problem.what.text().contains(words); });
    }

private Q_SLOTS:
    void explainsWhyThereAreNoPatterns() {
        const Session withoutStreams{.duration = 5min, .members = {{"A"}, {"B"}}, .dyads = {{{0, 1}}}};
        const Session alone{.duration = 5min, .members = {{"A"}}};
        Session brief = test::simulatedStudy({}, 1).sessions[0];
        brief.duration = 40s;
        for (const auto& sessions : {std::vector<Session>(), {withoutStreams}, {alone}, {brief}}) {
            const Patterns patterns = findPatterns(sessions, {}, Job());
            QVERIFY(patterns.clusters.empty() && isSound(patterns));
            QVERIFY(mentions(patterns, "too few windows"));
        }
    }

    void saysThatAllWindowsAreAlike() {
        const Session still{.duration = 30min,
                            .members = {{"A"}, {"B"}},
                            .dyads = {{{0, 1}, {}, {}, std::vector(1801, 0.7)}}};
        const Patterns patterns = findPatterns({&still, 1}, {}, Job());
        QVERIFY(patterns.clusters.empty() && isSound(patterns) && patterns.quality.isWeak);
        QVERIFY(mentions(patterns, "alike"));
    }

    void takesFewerClustersForFewWindows() {
        const auto study = test::simulatedStudy({.people = 2, .duration = 2min}, 1);
        const Patterns patterns = findPatterns(study.sessions, {.clusters = 10}, Job());
        QCOMPARE(patterns.windows.size(), 5U);
        QCOMPARE(patterns.clusters.size(), 2U);
        QVERIFY(isSound(patterns) && mentions(patterns, "for 10 patterns"));
    }

    void givesMoreClustersThanThereAreModes() {
        const auto study = test::simulatedStudy({.duration = 12min}, 2);
        const Patterns patterns = findPatterns(study.sessions, {.clusters = 20}, Job());
        QCOMPARE(std::ranges::count_if(patterns.clusters, &Pattern::windowCount), 20);
        QVERIFY(isSound(patterns));
    }

    void leavesOutWindowsThatAreMostlyUnknown() {
        auto study = test::simulatedStudy({}, 1);
        study.add(simulateSession({.hasGaze = false, .hasPose = false}, 1));
        const Patterns patterns = findPatterns(study.sessions, {}, Job());
        for (const PatternWindow& window : patterns.windows) {
            QCOMPARE(window.cluster == noCluster, window.session == 1);
        }
        QVERIFY(isSound(patterns) && mentions(patterns, "under half"));
        QVERIFY(patterns.episodesOf(1, 0).empty() && !patterns.episodesOf(1, wholeGroup).empty());
        QCOMPARE(patterns.problems.back().session, study.sessions[1].name);
    }

    void unobservedTimeIsInNoEpisode() {
        auto study = test::simulatedStudy({.hasSpeech = false, .hasGaze = false}, 2);
        for (Dyad& dyad : study.sessions[0].dyads) {
            std::fill(dyad.distances.begin() + 200, dyad.distances.begin() + 260, unknown);
        }
        const Patterns patterns = findPatterns(study.sessions, {}, Job());
        for (const std::int32_t pair : {wholeGroup, 0}) {
            IntervalSet known;
            std::ranges::for_each(patterns.episodesOf(0, pair),
                                  [&](const Episode& episode) { known.append(episode.span); });
            QVERIFY(known.contains(180s) && known.overlapping({201s, 259s}).empty() && known.contains(280s));
        }
    }

    void takesAnyWindow_data() {
        QTest::addColumn<int>("window");
        QTest::addColumn<int>("stride");
        QTest::newRow("the shortest") << 4 << 1;
        QTest::newRow("odd") << 21 << 50;
        QTest::newRow("the longest") << 600 << 60;
    }

    void takesAnyWindow() {
        QFETCH(int, window);
        QFETCH(int, stride);
        const auto study = test::simulatedStudy({.duration = 16min}, 1);
        const Settings settings{
            .window = std::chrono::seconds(window), .stride = std::chrono::seconds(stride), .clusters = 4};
        const Patterns patterns = findPatterns(study.sessions, settings, Job());
        QVERIFY(patterns.clusters.size() == 4 || (window > 60 && mentions(patterns, "for 4 patterns")));
        QVERIFY(isSound(patterns));
        QVERIFY(window > 60 || test::recovery(study, patterns.windows, settings) > 0.75);
    }
};

MURMR_TEST(OddStudiesTest)

} // namespace murmr

#include "odd_studies_test.moc"
