#include "core/base/parallel.h"
#include "core/statistics/mathematics/correlation.h"
#include "core/statistics/tables/catalogue.h"
#include "core/statistics/tables/measures.h"
#include "core/statistics/tables/timelines.h"

namespace murmr::stats {
namespace {

/// In windows, to either side.
constexpr int longestLag = 4;

struct LagProfile {
    /// By lag, from the most negative.
    std::vector<double> counts;
    /// By cluster and then lag.
    std::vector<std::vector<double>> correlations;
};

/// Within pairs, so that a lasting difference between groups does not pass for a link at every lag.
LagProfile lagProfileOf(const Measure& measure, const Run& run, const std::vector<Timeline>& timelines,
                        const Job& job) {
    const int clusters = clusterCount(run);
    LagProfile profile{std::vector<double>(2 * longestLag + 1)};
    std::vector pooled(clusters, std::vector<CrossProducts>(profile.counts.size()));
    for (const Timeline& timeline : timelines) {
        job.checkpoint();
        const std::vector<double> values = measure.inWindows(run.sessions[timeline.session], timeline.pair);
        for (int lag = -longestLag; lag <= longestLag; ++lag) {
            const LabelCrossProducts products = laggedCrossProducts(timeline.clusters, clusters, values, lag);
            profile.counts[lag + longestLag] += products.count;
            for (int cluster = 0; cluster < clusters; ++cluster) {
                pooled[cluster][lag + longestLag] += products.byLabel[cluster];
            }
        }
    }
    for (const std::vector<CrossProducts>& byLag : pooled) {
        profile.correlations.push_back(valuesOf(byLag, &CrossProducts::correlation));
    }
    return profile;
}

double strongestLink(const LagProfile& profile) {
    double strongest = 0;
    for (const std::vector<double>& byLag : profile.correlations) {
        const Summary summary = summarise(byLag);
        strongest = std::fmax(strongest, std::fmax(summary.most, -summary.least));
    }
    return strongest;
}

} // namespace

StatisticResult laggedCorrelation(const StatisticInput& input, const Job& job) {
    const Run& run = input.run;
    const std::vector<Timeline> timelines = timelinesOf(run);
    const std::vector<Measure> measures = pairMeasures(run);
    std::vector<LagProfile> found(measures.size());
    parallelFor(measures.size(), job,
                [&](std::size_t i) { found[i] = lagProfileOf(measures[i], run, timelines, job); });

    StatisticResult result = resultWith("channel, metric, cluster, pattern, lag, r, n");
    const QStringList names = patternNames(run);
    std::vector<double> lags;
    for (int lag = -longestLag; lag <= longestLag; ++lag) {
        lags.push_back(lag * toSeconds(run.settings.stride));
    }
    Chart sameWindow = heatMap(Text::tr("In the same window"), Text::tr("Correlation"), names);
    for (std::size_t i = 0; i < measures.size(); ++i) {
        const auto& correlations = found[i].correlations;
        for (int cluster = 0; cluster < names.size(); ++cluster) {
            for (std::size_t lag = 0; lag < lags.size(); ++lag) {
                addRow(result, measures[i].keys(), cluster, names[cluster], lags[lag],
                       correlations[cluster][lag], found[i].counts[lag]);
            }
        }
        sameWindow.series.push_back({measures[i].title(), valuesOf(correlations, [](const auto& byLag) {
                                         return byLag[longestLag];
                                     })});
    }

    Indices charted = allIndices(measures.size());
    std::ranges::sort(charted, {}, [&](std::size_t i) { return std::pair(-strongestLink(found[i]), i); });
    charted.resize(std::min<std::size_t>(charted.size(), 2));
    for (const std::size_t i : charted) {
        std::vector<ChartSeries> lines = patternSeries(run);
        for (ChartSeries& line : lines) {
            line.values = found[i].correlations[*line.cluster];
        }
        result.charts.push_back(lineChart(Text::tr("Among the strongest links, %1").arg(measures[i].title()),
                                          sameWindow.valueTitle,
                                          Text::tr("Seconds from the pattern to the metric"), lags, lines));
    }
    result.charts.push_back(sameWindow);
    return result;
}

} // namespace murmr::stats
