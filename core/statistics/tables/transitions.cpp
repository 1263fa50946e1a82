#include "core/statistics/tables/catalogue.h"
#include "core/statistics/tables/measures.h"
#include "core/statistics/tables/timelines.h"

namespace murmr::stats {

StatisticResult transitions(const StatisticInput& input, const Job& job) {
    const QStringList names = patternNames(input.run);
    std::vector counts(names.size(), std::vector<double>(names.size()));
    for (const Timeline& timeline : timelinesOf(input.run)) {
        job.checkpoint();
        for (const Step step : timeline.steps()) {
            counts[step.from][step.to] += 1;
        }
    }

    StatisticResult result = resultWith(
        "from_cluster, to_cluster, from_pattern, to_pattern, count, probability, share_of_changes");
    Chart next = heatMap(Text::tr("From each pattern (row) to the next window's"), Text::tr("Probability"),
                         names, patternSeries(input.run));
    Chart changes = heatMap(Text::tr("Where each pattern (row) leads once it ends"),
                            Text::tr("Share of its changes"), names, next.series);
    for (int from = 0; from < names.size(); ++from) {
        next.series[from].values = sharesOf(counts[from]);
        std::vector<double> leaving = counts[from];
        leaving[from] = unknown;
        changes.series[from].values = sharesOf(leaving);
        for (int to = 0; to < names.size(); ++to) {
            addRow(result, from, to, names[from], names[to], counts[from][to], next.series[from].values[to],
                   changes.series[from].values[to]);
        }
    }
    result.charts = {next, changes};
    if (input.run.settings.stride < input.run.settings.window && !names.isEmpty()) {
        result.remarks << Text::tr("Neighbouring windows overlap, which by itself makes staying likely.");
    }
    return result;
}

StatisticResult dwell(const StatisticInput& input, const Job& job) {
    const QStringList names = patternNames(input.run);
    const double stride = toSeconds(input.run.settings.stride);
    std::vector<std::vector<double>> stays(names.size());
    std::vector<double> cutShort(names.size());
    for (const Timeline& timeline : timelinesOf(input.run)) {
        job.checkpoint();
        const auto& all = timeline.clusters;
        for (auto first = all.begin(), last = first; first != all.end(); first = last) {
            last = std::find_if(first, all.end(), [&](std::int32_t cluster) { return cluster != *first; });
            if (*first != noCluster) {
                stays[*first].push_back(static_cast<double>(last - first) * stride);
                const bool isWhole =
                    first != all.begin() && first[-1] != noCluster && last != all.end() && *last != noCluster;
                cutShort[*first] += isWhole ? 0 : 1;
            }
        }
    }

    StatisticResult result = resultWith(
        "cluster, pattern, stays, cut_short, mean, lower_quartile, median, upper_quartile, longest");
    Chart typical = barChart(Text::tr("Median stay, with its quartiles"), Text::tr("Seconds"), names,
                             {{Text::tr("Median")}});
    Chart lasting = lineChart(Text::tr("Stays that last at least this long"), Text::tr("Share of stays"),
                              Text::tr("Seconds"));
    lasting.series = patternSeries(input.run);
    constexpr int chartedWindows = 20;
    for (int windows = 1; windows <= chartedWindows; ++windows) {
        lasting.x.push_back(windows * stride);
    }
    for (int cluster = 0; cluster < names.size(); ++cluster) {
        const std::vector<double>& lengths = stays[cluster];
        const Summary summary = summarise(lengths);
        const std::array quartiles{quantileOf(lengths, 0.25), quantileOf(lengths, 0.5),
                                   quantileOf(lengths, 0.75)};
        addRow(result, cluster, names[cluster], summary.count, cutShort[cluster], summary.mean, quartiles,
               summary.most);
        appendPoint(typical.series[0], quartiles[1], quartiles[0], quartiles[2]);
        lasting.series[cluster].values = valuesOf(lasting.x, [&](double least) {
            const auto count = std::ranges::count_if(lengths, [&](double length) { return length >= least; });
            return ratio(static_cast<double>(count), summary.count);
        });
    }
    result.charts = {typical, lasting};
    return result;
}

} // namespace murmr::stats
