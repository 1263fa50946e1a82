#include "core/statistics/tables/catalogue.h"
#include "core/statistics/tables/measures.h"
#include "core/statistics/tables/timelines.h"
#include "core/temporal/markov/options.h"

namespace murmr::stats {

StatisticResult profiles(const StatisticInput& input, const Job& /*job*/) {
    const Patterns& patterns = patternsOf(input.run);
    StatisticResult result = resultWith("cluster, pattern, windows, share");
    std::ranges::transform(patterns.features, std::back_inserter(result.table.columns), featureKey);
    for (const Feature feature : patterns.features) {
        result.table.columns << featureKey(feature) + "_mean";
    }

    const std::vector<double> sizes = valuesOf(patterns.clusters, &Pattern::windowCount);
    const ChartSeries shares{Text::tr("Share"), sharesOf(sizes)};
    std::vector<ChartSeries> rows = patternSeries(input.run);
    for (int cluster = 0; const Pattern& pattern : patterns.clusters) {
        std::vector<double> means = pattern.means;
        means.resize(patterns.features.size(), unknown);
        addRow(result, cluster, pattern.name, sizes[cluster], shares.values[cluster], pattern.profile, means);
        rows[cluster++].values = pattern.profile;
    }
    result.charts = {heatMap(Text::tr("Features of each pattern"), Text::tr("Mean z-score"),
                             featureTitles(input.run), rows),
                     barChart(Text::tr("Size of each pattern"), Text::tr("Share of windows"),
                              patternNames(input.run), {shares})};
    const auto without = std::ranges::count(patterns.windows, noCluster, &PatternWindow::cluster);
    if (without > 0) {
        result.remarks << Text::tr("Windows with too little data for a pattern: %L1.").arg(without);
    }
    return result;
}

StatisticResult clusterCountEvidence(const StatisticInput& input, const Job& /*job*/) {
    using Evidence = ClusterCountEvidence;
    StatisticResult result =
        resultWith("k, inertia, silhouette, stability, confusion, is_chosen, separation");
    const std::vector<Evidence>& all = patternsOf(input.run).evidence;
    for (const Evidence& one : all) {
        addRow(result, one.k, one.inertia, one.silhouette, one.stability, one.confusion,
               one.k == clusterCount(input.run), one.separation);
    }
    const QString axis = Text::tr("Number of patterns");
    const std::vector<double> counts = valuesOf(all, &Evidence::k);
    std::vector<double> needed = valuesOf(all, &Evidence::separation);
    std::ranges::replace_if(needed, isKnown, markov::Options().leastSeparation);
    result.charts = {
        lineChart(Text::tr("How far apart the two most alike patterns are"), Text::tr("Standard deviations"),
                  axis, counts,
                  {{Text::tr("The two most alike patterns"), valuesOf(all, &Evidence::separation)},
                   {Text::tr("Needed to be distinct"), needed}}),
        lineChart(Text::tr("How far the two most alike patterns pass for each other"), Text::tr("Confusion"),
                  axis, counts, {{Text::tr("Confusion"), valuesOf(all, &Evidence::confusion)}}),
        lineChart(Text::tr("Separation and stability"), Text::tr("Score"), axis, counts,
                  {{Text::tr("Silhouette"), valuesOf(all, &Evidence::silhouette)},
                   {Text::tr("Stability"), valuesOf(all, &Evidence::stability)}}),
        lineChart(Text::tr("Spread within patterns"), Text::tr("Inertia"), axis, counts,
                  {{Text::tr("Inertia"), valuesOf(all, &Evidence::inertia)}})};
    if (input.run.settings.clusters) {
        result.remarks << Text::tr("The number of patterns was given in the settings.");
    } else if (counts.empty()) {
        result.remarks << Text::tr("This run compared no other numbers of patterns.");
    }
    return result;
}

} // namespace murmr::stats
