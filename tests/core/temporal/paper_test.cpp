#include "core/base/parallel.h"
#include "core/temporal/paper/model_search.h"
#include "core/temporal/paper/training.h"
#include "core/temporal/pattern_model.h"
#include "tests/core/temporal/planted/planted_study.h"
#include "tests/support/files.h"
#include "tests/support/runner.h"

#include <set>

namespace murmr::paper {

/// Notes what it is asked to train on. A window's code is its first value, along the first axis.
class RecordingNetwork : public Network {
public:
    std::vector<float> weights() const override { return {}; }
    void setWeights(const std::vector<float>& /*weights*/) override {}
    std::vector<float> gradient() const override { return {}; }
    double reconstructionError(const WindowStarts& /*windows*/) const override { return 0; }

    double train(const TrainingBatch& batch, double learningRate) override {
        batches.push_back(batch);
        rates.insert(learningRate);
        return 0;
    }

    void embed(const WindowStarts& windows, float* codes) const override {
        for (std::size_t i = 0; i < windows.size(); ++i) {
            codes[i * latentSize] = *windows[i];
        }
    }

    std::vector<TrainingBatch> batches;
    std::set<double> rates;
};

class PaperTest : public QObject {
    Q_OBJECT

    const test::PlantedStudy m_study = test::simulatedStudy({.duration = 12min}, 2);
    const Settings m_settings{.method = Method::Paper};

private Q_SLOTS:
    void trainsAsThePaperSays() {
        std::vector<float> values(300);
        std::vector<WindowValues> windows;
        for (std::size_t i = 0; i < values.size(); ++i) {
            values[i] = static_cast<float>(i % 3 * 1000 + i % 7);
            windows.emplace_back(&values[i], 1);
        }
        RecordingNetwork network;
        const Training training = train(network, windows, {}, 0, {}, Job());
        QCOMPARE(training.centroids.size(), 3U);
        QCOMPARE(training.trials.size(), 9U);
        QCOMPARE(training.windowCount, 30 * 300);
        QCOMPARE(network.rates, std::set{1e-3});
        QCOMPARE(network.batches.size(), 2U * 30);
        for (std::size_t i = 0; const TrainingBatch& batch : network.batches) {
            QCOMPARE(batch.windows.size(), i % 2 == 0 ? 256U : 44U);
            QCOMPARE(batch.centroids.empty(), i++ / 2 < 20);
        }
        const TrainingBatch& last = network.batches.back();
        QCOMPARE(last.clusterWeight, 0.5);
        QCOMPARE_LT(std::abs(last.centroids[latentSize] - *last.windows[1]), 7);
    }

    void takesTheElbowAmongTheStableCounts() {
        std::vector<CountTrial> trials{
            {2, 60, 0.5, 1}, {3, 20, 0.5, 0.9}, {4, 15, 0.5, 0.9}, {5, 12, 0.5, 0.9}};
        QCOMPARE(chosenCount(trials, 100, {}), 3);
        trials[1].stability = 0.8;
        QCOMPARE(chosenCount(trials, 100, {}), 4);
        trials[2].silhouette = 0.2;
        QCOMPARE(chosenCount(trials, 100, {}), 2);
    }

    void theFastModeSamplesEverySession() {
        const StudyWindows study(m_study.sessions, defaultFeatures(), {}, Job());
        std::array<int, 2> counts{};
        for (const WindowValues window : fastSampleOf(study, {.sampledWindows = 60})) {
            ++counts.at(study
                            .places[std::ranges::find(study.values, window.data(), &WindowValues::data) -
                                    study.values.begin()]
                            .session);
        }
        QCOMPARE(counts, (std::array{30, 30}));
    }

    void findsPatternsThatAModelGivesAgainOnAnyThreads() {
        const Patterns found = findPatterns(m_study.sessions, m_settings, Job());
        QCOMPARE(found.trainedWindows, 30 * std::ssize(found.windows));
        QCOMPARE_GT(test::recovery(m_study, found.windows), 0.5);
        QCOMPARE(found.phases.size(), 4U);
        QVERIFY(std::ranges::equal(applyModel(found.model, m_study.sessions, {}, Job()).windows,
                                   found.windows, {}, &PatternWindow::cluster, &PatternWindow::cluster));
        const ThreadLimit oneThread(1);
        QCOMPARE(findPatterns(m_study.sessions, m_settings, Job()).model, found.model);

        PatternModel shortOfWeights = readModel(found.model);
        std::get<NetworkModel>(shortOfWeights.learnt).weights.pop_back();
        QVERIFY(test::refusalOf([&] { readModel(writeModel(shortOfWeights)); }));
    }

    void aModelOfTheFirstReleaseSettlesDoubtsByTheirNeighbours() {
        const auto study = test::simulatedStudy({.people = 2, .duration = 2min}, 1);
        const StudyWindows windows(study.sessions, defaultFeatures(), {}, Job());
        const Points centroids(1, std::array{0.0F, 2.0F});
        const auto middleOf = [&](float code, ContextScope scope) {
            return clustersOf(windows, Points(1, std::array{0.0F, 0.0F, code, 0.0F, 0.0F}), centroids, scope)
                .at(2);
        };
        QCOMPARE(middleOf(1.2F, ContextScope::None), 1);
        QCOMPARE(middleOf(1.2F, ContextScope::Pair), 0);
        QCOMPARE(middleOf(2.0F, ContextScope::Pair), 1);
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
};

MURMR_TEST(PaperTest)

} // namespace murmr::paper

#include "paper_test.moc"
