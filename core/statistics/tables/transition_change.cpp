#include "core/base/parallel.h"
#include "core/statistics/tables/catalogue.h"
#include "core/statistics/tables/measures.h"
#include "core/statistics/tables/timelines.h"
#include "core/temporal/results/pattern_names.h"

namespace murmr::stats {
namespace {

/// From which cluster to which.
using StepKind = std::pair<int, int>;

struct Change {
    Summary signedChange;
    double meanSize = unknown;
};

Change changeOf(const std::vector<double>& differences) {
    return {summarise(differences),
            summarise(valuesOf(differences, [](double one) { return std::abs(one); })).mean};
}

struct Changes {
    std::map<StepKind, Change> byKind;
    Change atTransitions;
    Change withinPatterns;
};

Changes changesOf(const Measure& measure, const Run& run, const std::vector<Timeline>& timelines,
                  const Job& job) {
    std::map<StepKind, std::vector<double>> byKind;
    std::vector<double> atTransitions;
    std::vector<double> withinPatterns;
    for (const Timeline& timeline : timelines) {
        job.checkpoint();
        const std::vector<double> values = measure.inWindows(run.sessions[timeline.session], timeline.pair);
        for (const Step step : timeline.steps()) {
            const double difference = values[step.window] - values[step.window - 1];
            byKind[{step.from, step.to}].push_back(difference);
            (step.from == step.to ? withinPatterns : atTransitions).push_back(difference);
        }
    }
    Changes changes{{}, changeOf(atTransitions), changeOf(withinPatterns)};
    for (const auto& [kind, differences] : byKind) {
        changes.byKind[kind] = changeOf(differences);
    }
    return changes;
}

std::vector<StepKind> commonestTransitions(const std::vector<Timeline>& timelines) {
    constexpr std::size_t mostCharted = 12;
    std::map<StepKind, int> counts;
    std::vector<StepKind> kinds;
    for (const Timeline& timeline : timelines) {
        for (const Step step : timeline.steps()) {
            if (step.from != step.to && counts[{step.from, step.to}]++ == 0) {
                kinds.emplace_back(step.from, step.to);
            }
        }
    }
    std::ranges::sort(kinds, {}, [&](StepKind kind) { return std::pair(-counts[kind], kind); });
    kinds.resize(std::min(kinds.size(), mostCharted));
    return kinds;
}

/// Of the pair that changes its pattern most often.
Chart centralityOverPatterns(const Run& run, const std::vector<Timeline>& timelines) {
    const auto busiest = std::ranges::max_element(timelines, {}, [](const Timeline& timeline) {
        return std::ranges::count_if(timeline.steps(), [](Step step) { return step.from != step.to; });
    });
    if (busiest == timelines.end()) {
        return {};
    }
    const SessionResult& session = run.sessions[busiest->session];
    const Measure centrality{Channel::Fused, std::nullopt};
    const std::vector<double> values = centrality.inWindows(session, busiest->pair);
    std::vector<ChartSeries> lines = patternSeries(run);
    for (ChartSeries& line : lines) {
        line.values.assign(values.size(), unknown);
    }
    // Each step takes the colour of the pattern that it starts in, so that the lines join up.
    for (const Step step : busiest->steps()) {
        lines[step.from].values[step.window - 1] = values[step.window - 1];
        lines[step.from].values[step.window] = values[step.window];
    }
    return windowChart(
        run,
        Text::tr("%1 and %2 in %3, who change pattern most often")
            .arg(session.people[busiest->pair.a], session.people[busiest->pair.b], session.entry.name()),
        centrality.title(), lines);
}

} // namespace

StatisticResult transitionChange(const StatisticInput& input, const Job& job) {
    const Run& run = input.run;
    const std::vector<Timeline> timelines = timelinesOf(run);
    const std::vector<Measure> measures = pairMeasures(run);
    std::vector<Changes> found(measures.size());
    parallelFor(measures.size(), job,
                [&](std::size_t i) { found[i] = changesOf(measures[i], run, timelines, job); });

    StatisticResult result =
        resultWith("channel, metric, step, from_cluster, to_cluster, from_pattern, to_pattern, "
                   "mean_change, sd_change, mean_absolute_change, n");
    const QStringList names = patternNames(run);
    Chart sizes = barChart(Text::tr("Change from one window to the next"), Text::tr("Mean absolute change"),
                           {}, {{Text::tr("At a transition")}, {Text::tr("Within a pattern")}});
    Chart directions = heatMap(Text::tr("Change at the commonest transitions"), Text::tr("Mean change"));
    const std::vector<StepKind> charted = commonestTransitions(timelines);
    for (const auto& [from, to] : charted) {
        directions.series.push_back(
            {Text::tr("%1 → %2").arg(patternTitle(names[from]), patternTitle(names[to]))});
    }
    for (std::size_t i = 0; i < measures.size(); ++i) {
        const auto addChange = [&](const QString& step, const Row& kind, const Change& change) {
            if (const Summary& summary = change.signedChange; summary.count > 0) {
                addRow(result, measures[i].keys(), step, kind, summary.mean, summary.deviation,
                       change.meanSize, summary.count);
            }
        };
        const Row anyKind = rowOf(unknown, unknown, QString(), QString());
        addChange("any_transition", anyKind, found[i].atTransitions);
        addChange("any_stay", anyKind, found[i].withinPatterns);
        for (const auto& [kind, change] : found[i].byKind) {
            const auto [from, to] = kind;
            addChange(from == to ? "stay" : "transition", rowOf(from, to, names[from], names[to]), change);
        }
        if (measures[i].isWeighted()) {
            addCategory(sizes, measures[i].title(),
                        {found[i].atTransitions.meanSize, found[i].withinPatterns.meanSize});
            addCategory(directions, measures[i].title(), valuesOf(charted, [&](StepKind kind) {
                            return found[i].byKind.at(kind).signedChange.mean;
                        }));
        }
    }
    result.charts = {sizes, directions, centralityOverPatterns(run, timelines)};
    if (charted.empty() && !timelines.empty()) {
        result.remarks << Text::tr("No pair changes its pattern from one window to the next.");
    }
    return result;
}

} // namespace murmr::stats
