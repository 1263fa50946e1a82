#include "core/structure/metrics.h"
#include "tests/support/runner.h"

#include <numeric>
#include <random>

namespace murmr {

class MetricPropertiesTest : public QObject {
    Q_OBJECT

    /// Sparse to full, with ties, weights over six orders of magnitude, and people without coverage.
    static GraphSeries randomGraph(std::mt19937& random, bool isDirected) {
        GraphSeries series(2 + static_cast<int>(random() % 7), 1);
        const auto density = random() % 101;
        const bool hasTies = random() % 2 == 0;
        const auto absent = static_cast<int>(random() % 24);
        for (int from = 0; from < series.size; ++from) {
            for (int to = 0; to < series.size; ++to) {
                const double weight = hasTies ? 1.0 + random() % 2 : std::pow(10, random() % 6000 / 1e3 - 3);
                if (!isDirected && to < from) {
                    series.edge(0, from, to) = series.edge(0, to, from);
                } else if (from != to && from != absent && to != absent) {
                    series.edge(0, from, to) = {random() % 100 < density ? weight : 0, 1};
                }
            }
        }
        return series;
    }

    static bool isClose(double first, double second) {
        return isKnown(first) == isKnown(second) && !(std::abs(first - second) > 1e-6);
    }

    template <typename Check>
    static void forRandomGraphs(Check holds) {
        for (unsigned seed = 0; seed < 2000; ++seed) {
            std::mt19937 random(seed);
            const bool isDirected = seed % 2 == 0;
            const GraphSeries series = randomGraph(random, isDirected);
            QVERIFY2(holds(series, isDirected, measureGraph(series.graph(0), isDirected), random),
                     qPrintable(QString("seed %1").arg(seed)));
        }
    }

private Q_SLOTS:
    void liesWithinBounds() {
        forRandomGraphs([](const GraphSeries& series, bool, const GraphMetrics& metrics, std::mt19937&) {
            const auto isShare = [](double value) {
                return !isKnown(value) || (value >= 0 && value <= 1 + 1e-12);
            };
            double squares = 0;
            for (const double score : metrics.centrality) {
                squares += isKnown(score) ? score * score : 0;
            }
            const bool hasEdges =
                std::ranges::any_of(series.edges, [](Edge edge) { return edge.weight > 0; });
            return std::ranges::all_of(metrics.values, isShare) &&
                   std::ranges::all_of(metrics.centrality, isShare) && isClose(squares, hasEdges ? 1 : 0) &&
                   !(metrics[Metric::WeightedClustering] > metrics[Metric::Clustering] + 1e-12);
        });
    }

    void followsPeopleWhoChangePlaces() {
        forRandomGraphs([](const GraphSeries& series, bool isDirected, const GraphMetrics& metrics,
                           std::mt19937& random) {
            std::vector<int> place(series.size);
            std::iota(place.begin(), place.end(), 0);
            std::ranges::shuffle(place, random);
            GraphSeries shuffled(series.size, 1);
            for (int edge = 0; edge < std::ssize(series.edges); ++edge) {
                shuffled.edge(0, place[edge / series.size], place[edge % series.size]) = series.edges[edge];
            }
            const GraphMetrics after = measureGraph(shuffled.graph(0), isDirected);
            return std::ranges::equal(metrics.values, after.values, isClose) &&
                   metrics.isDisconnected == after.isDisconnected &&
                   std::ranges::equal(metrics.centrality, place, isClose, {},
                                      [&](int person) { return after.centrality[person]; });
        });
    }

    void doesNotDependOnTheUnitOfWeights() {
        forRandomGraphs(
            [](GraphSeries series, bool isDirected, const GraphMetrics& metrics, std::mt19937& random) {
                const double factor = random() % 2 == 0 ? 3600 : 1 / 3600.0;
                for (Edge& edge : series.edges) {
                    edge.weight *= factor;
                }
                const GraphMetrics after = measureGraph(series.graph(0), isDirected);
                return std::ranges::equal(metrics.values, after.values, isClose) &&
                       std::ranges::equal(metrics.centrality, after.centrality, isClose);
            });
    }

    void givesCentralityThatIsAnEigenvector() {
        forRandomGraphs([](const GraphSeries& series, bool isDirected, const GraphMetrics& metrics,
                           std::mt19937&) {
            const auto known = [](double value) { return isKnown(value) ? value : 0; };
            std::vector<double> scores(series.size);
            std::ranges::transform(metrics.centrality, scores.begin(), known);
            std::vector<double> image(series.size);
            for (int edge = 0; edge < std::ssize(series.edges); ++edge) {
                image[edge / series.size] += known(series.edges[edge].weight) * scores[edge % series.size];
            }
            const double value = std::inner_product(scores.begin(), scores.end(), image.begin(), 0.0);
            return isDirected || metrics.isDisconnected ||
                   std::ranges::equal(image, scores, [&](double part, double score) {
                       return std::abs(part - value * score) <= 1e-6 * value;
                   });
        });
    }
};

MURMR_TEST(MetricPropertiesTest)

} // namespace murmr

#include "metric_properties_test.moc"
