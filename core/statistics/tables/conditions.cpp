#include "core/base/parallel.h"
#include "core/statistics/mathematics/bootstrap.h"
#include "core/statistics/tables/catalogue.h"
#include "core/statistics/tables/measures.h"
#include "core/statistics/tables/timelines.h"

namespace murmr::stats {
namespace {

/// The indices of each condition's sessions.
using ConditionGroups = std::map<QString, Indices>;

/// A number per session, on which conditions are compared.
struct Criterion {
    /// The cells under `channel`, `metric` and `pattern`.
    QStringList keys;
    QString title;
    std::vector<double> values;
    enum class Shown { Not, AsMetric, AsPattern } shown = Shown::Not;
};

ConditionGroups groupsOf(const Run& run) {
    std::map<QString, QString> stated;
    for (const SessionEntry& entry : run.input) {
        stated[entry.folderName] = entry.adjustments.condition.trimmed();
    }
    ConditionGroups groups;
    for (std::size_t i = 0; i < run.sessions.size(); ++i) {
        groups[stated[run.sessions[i].entry.folderName]].push_back(i);
    }
    return groups;
}

std::vector<Criterion> criteriaOf(const Run& run) {
    std::vector<Criterion> criteria;
    for (const Measure& measure : groupMeasures(run)) {
        criteria.push_back(
            {measure.keys() << QString(), measure.title(),
             valuesOf(run.sessions, [&](const SessionResult& one) { return measure.at(one, wholeSession); }),
             measure.isWeighted() ? Criterion::Shown::AsMetric : Criterion::Shown::Not});
    }
    const auto shares = patternSharesBySession(run);
    for (int cluster = 0; const QString& name : patternNames(run)) {
        criteria.push_back({{{}, "share", name},
                            name,
                            valuesOf(shares, [&](const auto& session) { return session[cluster]; }),
                            Criterion::Shown::AsPattern});
        ++cluster;
    }
    return criteria;
}

struct Comparison {
    std::vector<Row> rows;
    /// By condition, and by pair of conditions that both have two sessions.
    std::vector<Estimate> means;
    std::vector<Estimate> differences;
};

/// The pairs of conditions with at least two sessions each, as places in `groups`.
std::vector<Pair> comparablePairs(const ConditionGroups& groups) {
    std::vector<int> places;
    for (int place = 0; const auto& [name, sessions] : groups) {
        if (sessions.size() > 1) {
            places.push_back(place);
        }
        ++place;
    }
    std::vector<Pair> pairs = pairsOf(static_cast<int>(places.size()));
    for (Pair& pair : pairs) {
        pair = {places[pair.a], places[pair.b]};
    }
    return pairs;
}

Comparison compareOn(const Criterion& criterion, const ConditionGroups& groups, std::uint64_t seed,
                     const Job& job) {
    Comparison comparison;
    QStringList names;
    std::vector<BootstrapMean> samples;
    for (const auto& [name, sessions] : groups) {
        job.checkpoint();
        names << name;
        samples.emplace_back(subsetOf(criterion.values, sessions), seed++);
        const auto [value, low, high] = comparison.means.emplace_back(samples.back().estimate());
        comparison.rows.push_back(
            rowOf(criterion.keys, name, QString(), value, low, high, samples.back().count(), unknown));
    }
    for (const auto [a, b] : comparablePairs(groups)) {
        job.checkpoint();
        const auto [value, low, high] = comparison.differences.emplace_back(samples[a].minus(samples[b]));
        comparison.rows.push_back(rowOf(criterion.keys, names[a], names[b], value, low, high,
                                        samples[a].count(), samples[b].count()));
    }
    return comparison;
}

void addEstimates(Chart& chart, const QString& category, const std::vector<Estimate>& estimates) {
    chart.categories << category;
    for (std::size_t i = 0; i < chart.series.size(); ++i) {
        appendPoint(chart.series[i], estimates[i].value, estimates[i].low, estimates[i].high);
    }
}

std::vector<Chart> conditionCharts(const ConditionGroups& groups, const std::vector<Criterion>& criteria,
                                   const std::vector<Comparison>& comparisons) {
    constexpr std::size_t mostBarsInGroup = 6;
    std::vector<ChartSeries> series;
    for (const auto& [name, sessions] : groups) {
        series.push_back({name});
    }
    const auto chartOf = series.size() > mostBarsInGroup ? heatMap : barChart;
    Chart metrics = chartOf(Text::tr("Weighted metrics of whole sessions"), Text::tr("Mean"), {}, series);
    Chart shares = chartOf(Text::tr("Share of each pattern"), Text::tr("Mean share of windows"), {}, series);
    Chart differences = barChart(Text::tr("Differences between conditions"), Text::tr("Difference of means"));
    if (const auto pairs = comparablePairs(groups); pairs.size() <= mostBarsInGroup) {
        for (const auto [a, b] : pairs) {
            differences.series.push_back({Text::tr("%1 − %2").arg(series[a].name, series[b].name)});
        }
    }
    for (std::size_t i = 0; i < criteria.size(); ++i) {
        if (criteria[i].shown != Criterion::Shown::Not) {
            addEstimates(criteria[i].shown == Criterion::Shown::AsPattern ? shares : metrics,
                         criteria[i].title, comparisons[i].means);
            addEstimates(differences, criteria[i].title, comparisons[i].differences);
        }
    }
    return {metrics, shares, differences};
}

void remarkOnSizes(StatisticResult& result, const ConditionGroups& groups) {
    constexpr std::size_t fewestForFairIntervals = 6;
    QStringList single;
    QStringList small;
    for (const auto& [name, sessions] : groups) {
        if (sessions.size() < fewestForFairIntervals) {
            (sessions.size() == 1 ? single : small) << name;
        }
    }
    remarkOn(result, Text::tr("One session gives no interval and no difference: %1."), single);
    remarkOn(result, Text::tr("With under six sessions, intervals are narrower than they should be: %1."),
             small);
}

} // namespace

StatisticResult conditions(const StatisticInput& input, const Job& job) {
    StatisticResult result =
        resultWith("channel, metric, pattern, condition, other, value, low, high, sessions, other_sessions");
    ConditionGroups groups = groupsOf(input.run);
    QStringList unassigned;
    for (const std::size_t session : groups[{}]) {
        unassigned << input.run.sessions[session].entry.name();
    }
    groups.erase(QString());
    if (groups.empty()) {
        result.remarks << Text::tr(
            "No session has a condition. Give each one in the Study workspace or in its "
            "session.json, and analyse again.");
        return result;
    }

    const std::vector<Criterion> criteria = criteriaOf(input.run);
    std::vector<Comparison> comparisons(criteria.size());
    parallelFor(criteria.size(), job, [&](std::size_t i) {
        comparisons[i] = compareOn(criteria[i], groups, input.run.settings.seed, job);
    });
    for (Comparison& comparison : comparisons) {
        std::ranges::move(comparison.rows, std::back_inserter(result.table.rows));
    }
    result.charts = conditionCharts(groups, criteria, comparisons);
    remarkOn(result, Text::tr("Left out, since they have no condition: %1."), unassigned);
    remarkOnSizes(result, groups);
    return result;
}

} // namespace murmr::stats
