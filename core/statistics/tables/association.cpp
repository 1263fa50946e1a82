#include "core/base/parallel.h"
#include "core/statistics/mathematics/contingency.h"
#include "core/statistics/tables/catalogue.h"
#include "core/statistics/tables/measures.h"
#include "core/statistics/tables/timelines.h"

#include <random>

namespace murmr::stats {
namespace {

constexpr std::size_t shiftDraws = 999;

/// Windows by cluster and then tertile.
using CrossTable = std::vector<double>;

/// Each timeline's tertile in each window. The cuts are those of all windows that have a cluster.
std::vector<Labels> tertilesAlong(const std::vector<Timeline>& timelines, const Measure& measure,
                                  const Run& run) {
    std::vector<std::vector<double>> series;
    std::vector<double> clustered;
    for (const Timeline& timeline : timelines) {
        series.push_back(measure.inWindows(run.sessions[timeline.session], timeline.pair));
        for (std::size_t window = 0; window < timeline.clusters.size(); ++window) {
            if (timeline.clusters[window] != noCluster) {
                clustered.push_back(series.back()[window]);
            }
        }
    }
    const Tertiles tertiles(clustered);
    std::vector<Labels> bins(series.size());
    for (std::size_t i = 0; i < series.size(); ++i) {
        std::ranges::transform(series[i], std::back_inserter(bins[i]),
                               [&](double value) { return tertiles.binOf(value); });
    }
    return bins;
}

/// Cross-tabulates one session's clusters against the tertiles, circularly shifted by `shift` windows.
CrossTable crossTableOf(std::span<const Timeline> timelines, std::span<const Labels> bins, std::size_t shift,
                        int clusters) {
    CrossTable table(clusters * tertileCount);
    for (std::size_t i = 0; i < timelines.size(); ++i) {
        for (std::size_t place = shift; const std::int32_t cluster : timelines[i].clusters) {
            if (cluster != noCluster && bins[i][place] >= 0) {
                table[cluster * tertileCount + bins[i][place]] += 1;
            }
            place = place + 1 == bins[i].size() ? 0 : place + 1;
        }
    }
    return table;
}

struct Association {
    CrossTable table;
    ChiSquare test;
    double shiftP = unknown;
};

/// All pairs of a session shift together, which keeps the dependence between them and along time.
Association associationOf(const Measure& measure, const Run& run, const std::vector<Timeline>& timelines,
                          const Job& job) {
    const std::vector<Labels> bins = tertilesAlong(timelines, measure, run);
    const int clusters = clusterCount(run);
    // The first is the observed one.
    std::vector tables(shiftDraws + 1, CrossTable(clusters * tertileCount));
    std::mt19937_64 engine(run.settings.seed);
    for (std::size_t first = 0; first < timelines.size();) {
        const std::span<const Timeline> session = std::span(timelines).subspan(
            first, std::ranges::count(timelines, timelines[first].session, &Timeline::session));
        std::vector<CrossTable> byShift(session[0].clusters.size());
        for (std::size_t draw = 0; draw < tables.size(); ++draw) {
            const std::size_t shift = draw == 0 ? 0 : engine() % byShift.size();
            if (byShift[shift].empty()) {
                job.checkpoint();
                byShift[shift] = crossTableOf(session, std::span(bins).subspan(first), shift, clusters);
            }
            std::ranges::transform(tables[draw], byShift[shift], tables[draw].begin(), std::plus());
        }
        first += session.size();
    }
    const ChiSquare observed = chiSquareOf(tables[0], tertileCount);
    const auto asLarge = std::ranges::count_if(tables, [&](const CrossTable& table) {
        return chiSquareOf(table, tertileCount).statistic >= observed.statistic - roundingError;
    });
    return {tables[0], observed, static_cast<double>(asLarge) / static_cast<double>(tables.size())};
}

/// For each cluster, the share of its windows in the highest filled tertile, less that share of all windows.
std::vector<double> leaningsOf(const CrossTable& table) {
    std::array<double, tertileCount> sums{};
    for (std::size_t i = 0; i < table.size(); ++i) {
        sums.at(i % tertileCount) += table[i];
    }
    const std::size_t top = sums[2] > 0 ? 2 : 1;
    std::vector<double> leanings;
    for (std::size_t row = 0; row < table.size(); row += tertileCount) {
        leanings.push_back(sharesOf(std::span(table).subspan(row, tertileCount))[top] - sharesOf(sums)[top]);
    }
    return leanings;
}

} // namespace

StatisticResult association(const StatisticInput& input, const Job& job) {
    const Run& run = input.run;
    // By folder, so that each session gets the same shifts whatever it is called.
    std::vector<Timeline> timelines = timelinesOf(run);
    std::ranges::stable_sort(timelines, {}, [&](const Timeline& timeline) {
        return run.sessions[timeline.session].entry.folderName;
    });
    const std::vector<Measure> measures = timelines.empty() ? std::vector<Measure>() : pairMeasures(run);
    std::vector<Association> found(measures.size());
    parallelFor(measures.size(), job,
                [&](std::size_t i) { found[i] = associationOf(measures[i], run, timelines, job); });

    StatisticResult result =
        resultWith("channel, metric, chi2, p, cramers_v, n, p_shift, degrees_of_freedom, smallest_expected");
    Chart strength = barChart(Text::tr("Association with the weighted metrics"), Text::tr("Cramér's V"), {},
                              {{Text::tr("Cramér's V")}});
    Chart leanings =
        heatMap(Text::tr("Which patterns go with high values"),
                Text::tr("Share in the top tertile, less that of all windows"), patternNames(run));
    QStringList oneBin;
    QStringList onePattern;
    QStringList sparse;
    for (std::size_t i = 0; i < measures.size(); ++i) {
        const ChiSquare& test = found[i].test;
        if (!isKnown(test.statistic)) {
            (test.filledColumns < 2 ? oneBin : onePattern) << measures[i].title();
            continue;
        }
        addRow(result, measures[i].keys(), test.statistic, test.p(), test.cramersV(), test.total,
               found[i].shiftP, test.degreesOfFreedom(), test.smallestExpected);
        leanings.series.push_back({measures[i].title(), leaningsOf(found[i].table)});
        if (measures[i].isWeighted()) {
            addCategory(strength, measures[i].title(), {test.cramersV()});
        }
        if (test.smallestExpected < 5) {
            sparse << measures[i].title();
        }
    }
    result.charts = {strength, leanings};
    remarkOn(result, Text::tr("Left out, since their values fill at most one bin: %1."), oneBin);
    remarkOn(result, Text::tr("Left out, since they are known in only one pattern: %1."), onePattern);
    remarkOn(result, Text::tr("A cell expects under five windows, so χ² is rough for %1."), sparse);
    return result;
}

} // namespace murmr::stats
