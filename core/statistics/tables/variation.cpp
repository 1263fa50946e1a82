#include "core/statistics/tables/catalogue.h"
#include "core/statistics/tables/measures.h"

namespace murmr::stats {
namespace {

constexpr Measure conversationReciprocity{Channel::Conversation, Metric::Reciprocity};

/// The session whose density varies most, over all channels.
Chart densityOverTime(const Run& run) {
    const std::vector<Channel> channels = channelsOf(run);
    const std::vector<double> spreads = valuesOf(run.sessions, [&](const SessionResult& session) {
        double sum = 0;
        for (const Channel channel : channels) {
            sum += std::fmax(0, summarise(Measure{channel, Metric::Density}.inWindows(session)).deviation);
        }
        return sum;
    });
    if (spreads.empty()) {
        return {};
    }
    const SessionResult& session = run.sessions[std::ranges::max_element(spreads) - spreads.begin()];
    std::vector<ChartSeries> lines;
    lines.reserve(session.structure.metrics.size());
    for (const auto& [channel, metrics] : session.structure.metrics) {
        lines.push_back({channelTitle(channel), Measure{channel, Metric::Density}.inWindows(session)});
    }
    return windowChart(run, Text::tr("Density in %1, where it varies most").arg(session.entry.name()),
                       metricTitle(Metric::Density), lines);
}

Chart reciprocityOverTime(const Run& run, const std::vector<double>& means) {
    std::vector<std::pair<double, std::size_t>> ranked;
    for (std::size_t i = 0; i < means.size(); ++i) {
        if (isKnown(means[i])) {
            ranked.emplace_back(means[i], i);
        }
    }
    std::ranges::sort(ranked);
    std::vector<ChartSeries> lines;
    for (std::size_t rank = 0; rank < ranked.size(); ++rank) {
        if (rank == 0 || rank == ranked.size() / 2 || rank + 1 == ranked.size()) {
            const SessionResult& session = run.sessions[ranked[rank].second];
            lines.push_back({session.entry.name(), conversationReciprocity.inWindows(session)});
        }
    }
    return windowChart(run, Text::tr("The sessions with the lowest, middle and highest reciprocity"),
                       conversationReciprocity.title(), lines);
}

} // namespace

StatisticResult variation(const StatisticInput& input, const Job& job) {
    StatisticResult result = resultWith("channel, metric, session_cv, window_cv, session_mean, session_sd, "
                                        "sessions, window_mean, window_sd, windows");
    const std::vector<ChartSeries> scopes{{Text::tr("Across sessions")}, {Text::tr("Across windows")}};
    const QString axis = Text::tr("Coefficient of variation");
    Chart density = barChart(Text::tr("Variation of density"), axis, {}, scopes);
    Chart weighted = barChart(Text::tr("Variation of the weighted metrics"), axis, {}, scopes);
    for (const Measure& measure : groupMeasures(input.run)) {
        job.checkpoint();
        std::vector<double> ofSessions;
        std::vector<double> ofWindows;
        for (const SessionResult& session : input.run.sessions) {
            ofSessions.push_back(measure.at(session, wholeSession));
            std::ranges::copy(measure.inWindows(session), std::back_inserter(ofWindows));
        }
        const Summary sessions = summarise(ofSessions);
        const Summary windows = summarise(ofWindows);
        addRow(result, measure.keys(), sessions.variation(), windows.variation(), sessions.mean,
               sessions.deviation, sessions.count, windows.mean, windows.deviation, windows.count);
        if (measure.metric == Metric::Density) {
            addCategory(density, channelTitle(measure.channel), {sessions.variation(), windows.variation()});
        } else if (measure.isWeighted()) {
            addCategory(weighted, measure.title(), {sessions.variation(), windows.variation()});
        }
    }
    result.charts = {weighted, density, densityOverTime(input.run)};
    if (input.run.sessions.size() < 2) {
        result.remarks << Text::tr("Variation across sessions needs at least two of them.");
    }
    return result;
}

StatisticResult screening(const StatisticInput& input, const Job& job) {
    StatisticResult result =
        resultWith("session, reciprocity_range, reciprocity_sd, fused_density, reciprocity_mean, "
                   "weighted_reciprocity_range, weighted_reciprocity_sd, weighted_reciprocity_mean, windows");
    ChartSeries means{Text::tr("Mean")};
    ChartSeries deviations{Text::tr("Standard deviation")};
    ChartSeries ranges{Text::tr("Range")};
    ChartSeries densities{Text::tr("Mean")};
    QStringList silent;
    for (const SessionResult& session : input.run.sessions) {
        job.checkpoint();
        const Summary binary = summarise(conversationReciprocity.inWindows(session));
        const Summary weighted =
            summarise(Measure{Channel::Conversation, Metric::WeightedReciprocity}.inWindows(session));
        const double density = summarise(Measure{Channel::Fused, Metric::Density}.inWindows(session)).mean;
        addRow(result, session.entry.name(), binary.range(), binary.deviation, density, binary.mean,
               weighted.range(), weighted.deviation, weighted.mean, session.structure.windows().size());
        means.values.push_back(binary.mean);
        deviations.values.push_back(binary.deviation);
        ranges.values.push_back(binary.range());
        densities.values.push_back(density);
        if (binary.count == 0) {
            silent << session.entry.name();
        }
    }
    result.charts = {
        sessionChart(input.run, Text::tr("Reciprocity of conversation over each session's windows"),
                     metricTitle(Metric::Reciprocity), {means, deviations, ranges}),
        reciprocityOverTime(input.run, means.values),
        sessionChart(input.run, Text::tr("Density of the fused graph over each session's windows"),
                     metricTitle(Metric::Density), {densities})};
    remarkOn(result, Text::tr("Without speech there is no reciprocity: %1."), silent);
    return result;
}

} // namespace murmr::stats
