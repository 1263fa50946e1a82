#include "core/base/parallel.h"
#include "core/statistics/mathematics/tree_shapley.h"
#include "core/statistics/tables/catalogue.h"
#include "core/statistics/tables/measures.h"
#include "core/statistics/tables/pattern_rules.h"
#include "core/statistics/tables/timelines.h"

namespace murmr::stats {
namespace {

constexpr std::size_t mostFolds = 5;

/// Predicts each window's cluster with a tree trained without its session, since neighbouring windows
/// overlap.
/// Empty for a single session.
Labels heldOutPredictions(const WindowMeans& means, const TreeGrower& grower, int clusters, const Job& job) {
    Indices folds(means.sessions.size());
    std::size_t laterSessions = 0;
    for (std::size_t i = 1; i < folds.size(); ++i) {
        laterSessions += means.sessions[i] != means.sessions[i - 1] ? 1 : 0;
        folds[i] = laterSessions % mostFolds;
    }
    if (laterSessions == 0) {
        return {};
    }
    Labels predictions(folds.size());
    parallelFor(std::min(laterSessions + 1, mostFolds), job, [&](std::size_t fold) {
        Labels training(folds.size());
        std::ranges::transform(means.clusters, folds, training.begin(), [&](int cluster, std::size_t own) {
            return own == fold ? noCluster : cluster;
        });
        const DecisionTree tree = grower.grow(training, clusters, ruleDepth, job);
        for (std::size_t i = 0; i < folds.size(); ++i) {
            if (folds[i] == fold) {
                predictions[i] = tree.predict(means.points[i]);
            }
        }
    });
    return predictions;
}

struct Fidelity {
    double overall = unknown;
    /// By cluster.
    std::vector<double> precision;
    std::vector<double> recall;
};

Fidelity fidelityOf(const Labels& predictions, const Labels& truth, int clusters) {
    std::vector<double> hits(clusters);
    std::vector<double> predicted(clusters);
    std::vector<double> actual(clusters);
    double allHits = 0;
    for (std::size_t i = 0; i < predictions.size(); ++i) {
        predicted[predictions[i]] += 1;
        actual[truth[i]] += 1;
        if (predictions[i] == truth[i]) {
            hits[truth[i]] += 1;
            allHits += 1;
        }
    }
    Fidelity fidelity{ratio(allHits, static_cast<double>(predictions.size()))};
    std::ranges::transform(hits, predicted, std::back_inserter(fidelity.precision), ratio);
    std::ranges::transform(hits, actual, std::back_inserter(fidelity.recall), ratio);
    return fidelity;
}

} // namespace

StatisticResult rules(const StatisticInput& input, const Job& job) {
    const QStringList names = patternNames(input.run);
    const int clusters = clusterCount(input.run);
    const WindowMeans means = windowMeansOf(input, job.part(0, 0.7));
    const TreeGrower grower(means.points, job.part(0.7, 0.8));
    const std::vector<PatternRule> found = patternRules(grower, means.clusters, clusters, job);
    const Fidelity heldOut =
        fidelityOf(heldOutPredictions(means, grower, clusters, job.part(0.8, 1)), means.clusters, clusters);

    StatisticResult result = resultWith("cluster, pattern, rule, windows, precision, recall, tree, "
                                        "held_out_precision, held_out_recall, held_out_fidelity");
    QStringList withoutRule = names;
    std::vector<double> sizes(clusters);
    for (const std::int32_t cluster : means.clusters) {
        sizes[cluster] += 1;
    }
    for (const PatternRule& rule : found) {
        const int cluster = rule.cluster;
        addRow(result, cluster, names[cluster], ruleFormula(rule, patternsOf(input.run).features),
               rule.windows, rule.hits / rule.windows, rule.hits / sizes[cluster],
               QString(rule.isFromOwnTree ? "own" : "all"), heldOut.precision[cluster],
               heldOut.recall[cluster], heldOut.overall);
        withoutRule.removeAll(names[cluster]);
    }
    result.charts = {
        barChart(Text::tr("How well the tree tells the patterns in sessions it has not seen"),
                 Text::tr("Share of windows"), names,
                 {{Text::tr("Precision"), heldOut.precision}, {Text::tr("Recall"), heldOut.recall}})};
    if (isKnown(heldOut.overall)) {
        result.remarks << Text::tr(
                              "In sessions it has not seen, the tree gives %L1% of windows their pattern. "
                              "Always saying the largest pattern would give %L2%.")
                              .arg(std::lround(100 * heldOut.overall))
                              .arg(std::lround(100 * summarise(sharesOf(sizes)).most));
    } else if (!means.clusters.empty()) {
        result.remarks << Text::tr("Held-out fidelity needs at least two sessions, since windows overlap.");
    }
    remarkOn(result, Text::tr("No rule of up to three steps singles out %1."), withoutRule);
    return result;
}

StatisticResult shapley(const StatisticInput& input, const Job& job) {
    StatisticResult result =
        resultWith("cluster, pattern, feature, mean_absolute_shap, mean_shap_in_pattern");
    const WindowMeans means = windowMeansOf(input, job.part(0, 0.8));
    if (means.clusters.empty()) {
        return result;
    }
    const int clusters = clusterCount(input.run);
    const DecisionTree tree =
        TreeGrower(means.points, job.part(0.8, 1)).grow(means.clusters, clusters, ruleDepth, job);
    const std::size_t features = means.points.dimensions();
    std::vector<double> sizeSums(clusters * features);
    std::vector<double> ownSums(clusters * features);
    std::vector<double> members(clusters);
    for (std::size_t i = 0; i < means.points.size(); ++i) {
        job.checkpoint();
        const std::vector<double> values = shapleyValues(tree, means.points[i]);
        std::ranges::transform(sizeSums, values, sizeSums.begin(),
                               [](double sum, double value) { return sum + std::abs(value); });
        members[means.clusters[i]] += 1;
        for (std::size_t own = means.clusters[i] * features, end = own + features; own < end; ++own) {
            ownSums[own] += values[own];
        }
    }

    Chart chart =
        heatMap(Text::tr("How much each feature moves the tree's answer"),
                Text::tr("Mean absolute Shapley value"), featureTitles(input.run), patternSeries(input.run));
    for (std::size_t cell = 0; cell < sizeSums.size(); ++cell) {
        ChartSeries& pattern = chart.series[cell / features];
        pattern.values.push_back(sizeSums[cell] / static_cast<double>(means.points.size()));
        addRow(result, *pattern.cluster, pattern.name,
               featureKey(patternsOf(input.run).features[cell % features]), pattern.values.back(),
               ratio(ownSums[cell], members[cell / features]));
    }
    result.charts = {chart};
    return result;
}

} // namespace murmr::stats
