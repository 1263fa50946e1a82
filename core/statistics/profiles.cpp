#include "core/statistics/catalogue.h"
#include "core/statistics/timelines.h"

namespace murmr::stats {

StatisticResult profiles(const StatisticInput& input, const Job& /*job*/) {
    const Patterns& patterns = patternsOf(input.run);
    StatisticResult result = resultWith("cluster, pattern, windows, share");
    std::ranges::transform(patterns.features, std::back_inserter(result.table.columns), featureKey);

    double clustered = 0;
    for (const Pattern& pattern : patterns.clusters) {
        clustered += static_cast<double>(pattern.windowCount);
    }
    std::vector<ChartSeries> rows = patternSeries(input.run);
    ChartSeries shares{Text::tr("Share")};
    for (int cluster = 0; const Pattern& pattern : patterns.clusters) {
        shares.values.push_back(static_cast<double>(pattern.windowCount) / clustered);
        addRow(result, cluster, pattern.name, pattern.windowCount, shares.values.back(), pattern.profile);
        rows[cluster++].values = pattern.profile;
    }
    result.charts = {heatMap(Text::tr("Features of each pattern"), Text::tr("Mean z-score"),
                             featureTitles(input.run), rows),
                     barChart(Text::tr("Size of each pattern"), Text::tr("Share of windows"),
                              patternNames(input.run), {shares})};
    const auto without = std::ranges::count(patterns.windows, noCluster, &PatternWindow::cluster);
    if (without > 0 && !patterns.clusters.empty()) {
        result.remarks << Text::tr("Windows with too little data for a pattern: %L1.").arg(without);
    }
    return result;
}

StatisticResult clusterCountEvidence(const StatisticInput& input, const Job& /*job*/) {
    StatisticResult result = resultWith("k, inertia, silhouette, stability, is_chosen");
    std::vector<double> counts;
    ChartSeries inertia{Text::tr("Inertia")};
    ChartSeries separation{Text::tr("Silhouette")};
    ChartSeries stability{Text::tr("Stability")};
    for (const ClusterCountEvidence& evidence : patternsOf(input.run).evidence) {
        addRow(result, evidence.k, evidence.inertia, evidence.silhouette, evidence.stability,
               evidence.k == clusterCount(input.run));
        counts.push_back(evidence.k);
        inertia.values.push_back(evidence.inertia);
        separation.values.push_back(evidence.silhouette);
        stability.values.push_back(evidence.stability);
    }
    const QString axis = Text::tr("Number of patterns");
    result.charts = {lineChart(Text::tr("Separation and stability"), Text::tr("Score"), axis, counts,
                               {separation, stability}),
                     lineChart(Text::tr("Spread within patterns"), inertia.name, axis, counts, {inertia})};
    if (input.run.settings.clusters) {
        result.remarks << Text::tr("The number of patterns was given in the settings.");
    } else if (counts.empty() && clusterCount(input.run) > 0) {
        result.remarks << Text::tr("This run compared no other numbers of patterns.");
    }
    return result;
}

} // namespace murmr::stats
