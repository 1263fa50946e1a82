#include "core/structure/metrics.h"
#include "core/structure/tiers.h"
#include "tests/support/runner.h"

namespace murmr {

class MetricsTest : public QObject {
    Q_OBJECT

    static GraphMetrics measured(const std::vector<std::vector<double>>& weights, bool isDirected) {
        GraphSeries series(static_cast<int>(weights.size()), 1);
        for (int from = 0; from < series.size; ++from) {
            for (int to = 0; to < series.size; ++to) {
                if (from != to && isKnown(weights[from][to])) {
                    series.edge(0, from, to) = {weights[from][to], 1};
                }
            }
        }
        return measureGraph(series.graph(0), isDirected);
    }

private Q_SLOTS:
    void oneSpeakerHasAllTheCentrality() {
        const GraphMetrics metrics = measured({{0, 7, 7, 7}, {0, 0, 0, 0}, {0, 0, 0, 0}, {0, 0, 0, 0}}, true);
        QCOMPARE(metrics.centrality, (std::vector<double>{1, 0, 0, 0}));
        QCOMPARE(metrics[Metric::Reciprocity], 0.0);
        QCOMPARE(metrics[Metric::Density], 0.25);
        QVERIFY(!metrics.isDisconnected);
    }

    void aGraphWithoutEdgesHasOnlyADensity() {
        const GraphMetrics metrics = measured({{0, 0}, {0, 0}}, true);
        QCOMPARE(metrics[Metric::Density], 0.0);
        QVERIFY(!isKnown(metrics[Metric::Reciprocity]) && !isKnown(metrics[Metric::WeightedReciprocity]));
        QVERIFY(std::ranges::none_of(metrics.centrality, isKnown));
    }

    void twoEqualPairsScoreAlikeAndAreFlagged() {
        const GraphMetrics metrics =
            measured({{0, 3, 0, 0}, {3, 0, 0, 0}, {0, 0, 0, 3}, {0, 0, 3, 0}}, false);
        for (const double score : metrics.centrality) {
            QCOMPARE(score, 0.5);
        }
        QVERIFY(metrics.isDisconnected);
    }

    void weighsClusteringAndReciprocity() {
        // Each corner's one triangle counts as ∛(8 · 1 · 1) / 8.
        QCOMPARE(measured({{0, 8, 1}, {8, 0, 1}, {1, 1, 0}}, false)[Metric::WeightedClustering], 0.25);
        QCOMPARE(measured({{0, 3}, {1, 0}}, true)[Metric::WeightedReciprocity], 0.5);
    }

    void leavesOutPeopleWithoutCoverage() {
        const GraphMetrics metrics = measured({{0, 2, 2}, {2, 0, 2}, {unknown, unknown, 0}}, true);
        QCOMPARE(metrics[Metric::Density], 1.0);
        QCOMPARE(metrics.centrality[0], std::sqrt(0.5));
        QVERIFY(!isKnown(metrics.centrality[2]));
    }

    void tiersNeedVariance() {
        using Tiers = std::vector<std::optional<Tier>>;
        QCOMPARE(tiersOf(std::array{0.0, 5.0, unknown, 5.0, 10.0}),
                 (Tiers{Tier::Low, Tier::Middle, std::nullopt, Tier::Middle, Tier::High}));
        QCOMPARE(tiersOf(std::array{0.1, 0.1, 0.1}), Tiers(3));
    }
};

MURMR_TEST(MetricsTest)

} // namespace murmr

#include "metrics_test.moc"
