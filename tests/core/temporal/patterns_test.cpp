#include "core/base/parallel.h"
#include "core/temporal/decoded_study.h"
#include "core/temporal/pattern_model.h"
#include "tests/core/temporal/planted/planted_study.h"
#include "tests/support/files.h"
#include "tests/support/runner.h"

#include <QCborMap>
#include <QRegularExpression>

namespace murmr {

class PatternsTest : public QObject {
    Q_OBJECT

    const test::PlantedStudy m_study = test::simulatedStudy({.duration = 12min}, 2);
    Patterns m_patterns;

    static bool haveSameWindows(const Patterns& a, const Patterns& b) {
        return std::ranges::equal(std::as_bytes(std::span(a.windows)), std::as_bytes(std::span(b.windows)));
    }

private Q_SLOTS:
    void initTestCase() { m_patterns = findPatterns(m_study.sessions, {}, Job()); }

    void listsEveryWindowInOrder() {
        const auto perPair = std::ssize(Settings().windowsIn(m_study.sessions[0].duration));
        QCOMPARE(std::ssize(m_patterns.windows), 2 * 6 * perPair);
        for (int i = 0; const PatternWindow& window : m_patterns.windows) {
            QCOMPARE((window.session * 6 + window.pair) * perPair + window.window, i++);
        }
    }

    void numbersClustersByFallingSize() {
        QCOMPARE(m_patterns.clusters.size(), 4U);
        QVERIFY(std::ranges::is_sorted(m_patterns.clusters, std::greater(), &Pattern::windowCount));
        for (int c = 0; const Pattern& pattern : m_patterns.clusters) {
            QCOMPARE(pattern.windowCount,
                     std::ranges::count(m_patterns.windows, c++, &PatternWindow::cluster));
        }
    }

    void profilesAreMeanZScores() {
        // The windows cover the session about evenly, over which z-scores add up to 0.
        for (std::size_t f = 0; f < m_patterns.features.size(); ++f) {
            double sum = 0;
            for (const Pattern& pattern : m_patterns.clusters) {
                sum += pattern.profile[f] * static_cast<double>(pattern.windowCount);
            }
            QCOMPARE_LT(std::abs(sum) / static_cast<double>(m_patterns.windows.size()), 0.1);
        }
        QVERIFY(std::ranges::any_of(m_patterns.clusters, [](const Pattern& pattern) {
            return pattern.profile[4] > 1 && pattern.means[4] > 3;
        }));
    }

    void showsTheEvidenceForEachCount() {
        const auto separationAt = [&](double k) {
            return std::ranges::find(m_patterns.evidence, k, &ClusterCountEvidence::k)->separation;
        };
        QCOMPARE_GT(separationAt(4), markov::Options().leastSeparation);
        QCOMPARE_LT(separationAt(5), markov::Options().leastSeparation);
        QCOMPARE_GT(m_patterns.quality.silhouette, m_patterns.quality.nullSilhouette + 0.1);
        QCOMPARE_GT(m_patterns.quality.stability, 0.8);
    }

    void episodesFillTheAnalysedTimeAndFollowThePlantedPhases() {
        for (std::int32_t pair = wholeGroup; pair < 6; ++pair) {
            const auto episodes = m_patterns.episodesOf(1, pair);
            QCOMPARE(episodes.size(), m_study.phases[1].size());
            Time end = Settings().skip;
            for (auto planted = m_study.phases[1].begin(); const Episode& episode : episodes) {
                QCOMPARE(episode.span.start, std::exchange(end, episode.span.end));
                QCOMPARE_LE(std::chrono::abs(end - planted++->span.end), 6s);
                QVERIFY(episode.probability > 0.9 && episode.probability <= 1);
            }
            QCOMPARE(end, m_study.sessions[1].duration);
        }
    }

    void dependsNeitherOnTheSeedNorOnAnyName() {
        // The sessions change places, and A becomes the last of the four.
        Adjustments renamed;
        renamed.people["A"].name = "Z";
        std::vector<Session> sessions;
        for (const int index : {1, 0}) {
            sessions.push_back(
                prepareSession(simulateSession({.duration = 12min}, index).recording, renamed, {}));
        }
        constexpr std::array formerPairs{3, 4, 0, 5, 1, 2};
        const std::size_t perPair = m_patterns.windows.size() / 12;
        for (const Method method : {Method::Default, Method::Paper}) {
            const Patterns before = findPatterns(m_study.sessions, {.method = method}, Job());
            const Patterns after = findPatterns(sessions, {.method = method}, Job());
            for (const PatternWindow& window : after.windows) {
                const PatternWindow& same =
                    before.windows[((1 - window.session) * 6 + formerPairs.at(window.pair)) * perPair +
                                   window.window];
                QCOMPARE(window.cluster, same.cluster);
                QCOMPARE(window.umap, same.umap);
            }
        }
        QCOMPARE(findPatterns(m_study.sessions, {.seed = 5}, Job()).model, m_patterns.model);
    }

    void isTheSameOnOneThread() {
        const ThreadLimit oneThread(1);
        const Patterns again = findPatterns(m_study.sessions, {}, Job());
        QVERIFY(haveSameWindows(again, m_patterns));
        QCOMPARE(again.model, m_patterns.model);
        QVERIFY(again.quality.nullSilhouette == m_patterns.quality.nullSilhouette);
    }

    void aModelGivesItsOwnStudyTheSameResult() {
        Patterns applied = applyModel(m_patterns.model, m_study.sessions, {}, Job());
        for (PatternWindow& window : applied.windows) {
            QVERIFY(isKnown(std::exchange(window.novelty, PatternWindow().novelty)));
        }
        QVERIFY(haveSameWindows(applied, m_patterns));
        QCOMPARE(applied.clusters[3].name, m_patterns.clusters[3].name);
        QCOMPARE(applied.trainedWindows, 0);
    }

    void aModelCarriesOverToNewSessions() const {
        const auto other = test::simulatedStudy({.seed = 9, .duration = 12min}, 2);
        QCOMPARE_GE(test::recovery(other, applyModel(m_patterns.model, other.sessions, {}, Job()).windows),
                    0.85);
        QVERIFY(applyModel(m_patterns.model, {}, {}, Job()).windows.empty());
    }

    void flagsOnlyWhatTheModelHasNotSeen() const {
        auto other = test::simulatedStudy({.seed = 9, .duration = 12min}, 1);
        // In the first pair's window 20, the two run to and fro.
        for (int second = 335; second <= 367; ++second) {
            other.sessions[0].dyads[0].distances[second] = second % 2 == 0 ? 0.1 : 8;
        }
        const Patterns applied = applyModel(m_patterns.model, other.sessions, {}, Job());
        QVERIFY(applied.windows[20].isUnfamiliar());
        QVERIFY(applied.problems.back().what.text().contains("unlike anything"));
        const auto otherPairs = std::span(applied.windows).subspan(applied.windows.size() / 6);
        QCOMPARE_LT(std::ranges::count_if(otherPairs, &PatternWindow::isUnfamiliar),
                    std::ssize(otherPairs) / 20);
    }

    void aModelOfOneStreamFindsItsOwnStudyFamiliar() const {
        for (const char* feature : {"speech_now", "joint_att_cnt", "dist_mean"}) {
            const Patterns found = findPatterns(m_study.sessions, {.features = {feature}}, Job());
            const Patterns applied = applyModel(found.model, m_study.sessions, {}, Job());
            QCOMPARE_LT(std::ranges::count_if(applied.windows, &PatternWindow::isUnfamiliar),
                        std::ssize(applied.windows) / 20);
        }
    }

    void aWindowTakesTheStateOfMostStepsOrElseOfItsMiddle() {
        const Points steps(300, indicatorCount);
        Labels states(300);
        std::fill_n(states.begin() + 76, 148, 1);
        QCOMPARE(commonestState(states, steps, {0, 300}), 0);
        QCOMPARE(commonestState(states, steps, {2, 298}), 1);
    }

    void aModelNamesNothingAfterAStreamThatIsMissing() const {
        const QRegularExpression ofDistance("apart|reach|close");
        const auto namesDistance = [&](const Pattern& pattern) {
            return pattern.windowCount > 0 && pattern.name.contains(ofDistance);
        };
        const Patterns applied =
            applyModel(m_patterns.model, test::simulatedStudy({.hasPose = false}, 2).sessions, {}, Job());
        QVERIFY(std::ranges::any_of(m_patterns.clusters, namesDistance));
        QVERIFY(std::ranges::none_of(applied.clusters, namesDistance) &&
                std::ranges::none_of(applied.phases, namesDistance));
    }

    void pruningKeepsThePatterns() const {
        const Patterns pruned = findPatterns(m_study.sessions, {.features = {"auto"}}, Job());
        QCOMPARE_LT(pruned.features.size(), 24U);
        QVERIFY(std::ranges::any_of(pruned.problems, [](const Problem& problem) {
            return problem.what.text().contains("silhouette");
        }));
        QCOMPARE_GE(test::recovery(m_study, pruned.windows), 0.85);
    }

    void refusesWhatIsNoModel() {
        std::vector damaged(4, readModel(m_patterns.model));
        damaged[0].names.pop_back();
        damaged[1].phaseNames.pop_back();
        std::get<markov::Model>(damaged[2].learnt).patterns.covariance[3][3] = -1;
        std::get<markov::Model>(damaged[3].learnt).phases.odds[0][0] = 0;
        std::vector refused{QByteArray(), m_patterns.model.chopped(1)};
        std::ranges::transform(damaged, std::back_inserter(refused), writeModel);
        for (const QByteArray& bytes : refused) {
            QVERIFY(test::refusalOf([&] { readModel(bytes); })
                        .value_or(Problem())
                        .what.text()
                        .contains("damaged"));
        }
        QCborMap newer = QCborValue::fromCbor(m_patterns.model).toMap();
        newer[QString("version")] = 3;
        QVERIFY(test::refusalOf([&] { readModel(newer.toCborValue().toCbor()); })
                    .value_or(Problem())
                    .what.text()
                    .contains("newer"));
        QVERIFY(
            test::refusalOf([&] { applyModel(m_patterns.model, m_study.sessions, {.window = 16s}, Job()); }));
    }

    void stopsInEveryStage() {
        for (const Stage last :
             {Stage::Features, Stage::SelectK, Stage::Silhouette, Stage::Train, Stage::Umap}) {
            std::stop_source stop;
            int reportsAfterStop = -1;
            const Job job(stop.get_token(), [&](Stage stage, double) {
                if (stage == last || stop.stop_requested()) {
                    stop.request_stop();
                    ++reportsAfterStop;
                }
            });
            QVERIFY_THROWS_EXCEPTION(Cancelled, findPatterns(m_study.sessions, {}, job));
            QCOMPARE(reportsAfterStop, 0);
        }
    }
};

MURMR_TEST(PatternsTest)

} // namespace murmr

#include "patterns_test.moc"
