#include "core/base/parallel.h"
#include "core/temporal/model_search.h"
#include "core/temporal/pattern_model.h"
#include "tests/core/temporal/planted/planted_study.h"
#include "tests/support/files.h"
#include "tests/support/runner.h"

#include <QCborMap>

#include <set>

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
            return pattern.profile[4] > 1 && pattern.name.startsWith("Farther apart");
        }));
    }

    void showsTheEvidenceForEachCount() {
        QCOMPARE(m_patterns.evidence.size(), 9U);
        QCOMPARE(m_patterns.evidence[2].k, 4.0);
        QCOMPARE_LT(m_patterns.evidence[2].confusion, 0.5);
        QCOMPARE_GT(m_patterns.evidence[3].confusion, 0.7);
        QCOMPARE_GT(m_patterns.quality.silhouette, m_patterns.quality.nullSilhouette + 0.1);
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
        QVERIFY(applied.notes.back().what.text().contains("unlike anything"));
        const auto otherPairs = std::span(applied.windows).subspan(applied.windows.size() / 6);
        QCOMPARE_LT(std::ranges::count_if(otherPairs, &PatternWindow::isUnfamiliar),
                    std::ssize(otherPairs) / 20);
    }

    void pruningKeepsThePatterns() const {
        const Patterns pruned = findPatterns(m_study.sessions, {.features = {"auto"}}, Job());
        QCOMPARE_LT(pruned.features.size(), 24U);
        QVERIFY(std::ranges::any_of(
            pruned.notes, [](const Note& note) { return note.what.text().contains("silhouette"); }));
        QCOMPARE_GE(test::recovery(m_study, pruned.windows), 0.85);
    }

    void searchesModelsOnHeldOutSessions() {
        const auto study = test::simulatedStudy({.people = 2, .duration = 4min, .modes = 2}, 2);
        const auto trials = searchModels(study.sessions, defaultFeatures(), {}, 2, Job());
        QCOMPARE(trials.size(), 14U);
        std::set<double> errors;
        for (const ModelTrial& trial : trials) {
            // Z-scores have a variance of 1, which is the error of guessing 0.
            QVERIFY2(trial.reconstructionError > 0 && trial.reconstructionError < 2,
                     qPrintable(trial.parameter));
            errors.insert(trial.reconstructionError);
        }
        QVERIFY2(errors.size() == trials.size(), "Each change must reach the network");
        QVERIFY(searchModels(std::span(study.sessions).first(1), defaultFeatures(), {}, 2, Job()).empty());
    }

    void refusesWhatIsNoModel() {
        PatternModel shortOfWeights = readModel(m_patterns.model);
        shortOfWeights.weights.pop_back();
        for (const QByteArray& bytes :
             {QByteArray(), m_patterns.model.chopped(1), writeModel(shortOfWeights)}) {
            QVERIFY(
                test::refusalOf([&] { readModel(bytes); }).value_or(Note()).what.text().contains("damaged"));
        }
        QCborMap newer = QCborValue::fromCbor(m_patterns.model).toMap();
        newer[QString("version")] = 2;
        QVERIFY(test::refusalOf([&] { readModel(newer.toCborValue().toCbor()); })
                    .value_or(Note())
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
