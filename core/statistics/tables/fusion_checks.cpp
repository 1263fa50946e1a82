#include "core/base/parallel.h"
#include "core/statistics/mathematics/correlation.h"
#include "core/statistics/tables/catalogue.h"
#include "core/statistics/tables/measures.h"

namespace murmr::stats {
namespace {

/// All unknown where the channel takes no part in the session's fusion.
FusionTerm termOf(const SessionResult& session, Channel channel) {
    const auto term = std::ranges::find(session.structure.fusion, channel, &FusionTerm::channel);
    return term == session.structure.fusion.end() ? FusionTerm{channel, unknown, unknown, unknown} : *term;
}

/// The mean of each pair's two directions, in the spans from `first` up to `last`.
std::vector<double> dyadWeights(const GraphSeries& series, std::size_t first, std::size_t last) {
    const std::vector<Pair> pairs = pairsOf(series.size);
    std::vector<double> weights;
    for (std::size_t span = first; span < last; ++span) {
        const Graph graph = series.graph(span);
        for (const auto [a, b] : pairs) {
            weights.push_back(summarise(std::array{graph.edge(a, b).weight, graph.edge(b, a).weight}).mean);
        }
    }
    return weights;
}

struct Ablated {
    RankCorrelation session;
    RankCorrelation windows;
};

/// Unset unless the session fuses this channel with another.
std::optional<Ablated> fusedWithout(Channel channel, const Structure& structure) {
    ChannelGraphs others;
    for (const FusionTerm& term : structure.fusion) {
        if (term.channel != channel) {
            others[term.channel] = structure.graphs.at(term.channel);
        }
    }
    if (others.size() == structure.fusion.size()) {
        return std::nullopt;
    }
    const std::vector<FusionTerm> terms = fitFusion(others, structure.spans, spanOfWindow(0));
    if (terms.empty()) {
        return std::nullopt;
    }
    const GraphSeries reduced = fuse(others, structure.spans, terms);
    const auto agreement = [&](std::size_t first, std::size_t last) {
        return spearman(dyadWeights(structure.graphs.at(Channel::Fused), first, last),
                        dyadWeights(reduced, first, last));
    };
    return Ablated{agreement(wholeSession, spanOfWindow(0)),
                   agreement(spanOfWindow(0), structure.spans.size())};
}

QStringList sessionsWithoutMix(const Run& run) {
    QStringList names;
    for (const SessionResult& session : run.sessions) {
        if (session.structure.fusion.size() < 2) {
            names << session.entry.name();
        }
    }
    return names;
}

} // namespace

StatisticResult loadings(const StatisticInput& input, const Job& /*job*/) {
    StatisticResult result = resultWith("channel, loading_mean, loading_sd, loading_min, loading_max, "
                                        "weight_mean, weight_sd, sessions, negative_sessions");
    Chart means = barChart(Text::tr("Mean over sessions, ± one standard deviation"),
                           Text::tr("Loading or weight"), {}, {{Text::tr("Loading")}, {Text::tr("Weight")}});
    std::vector<ChartSeries> bySession;
    for (const Channel channel : measuredChannels) {
        const auto& sessions = input.run.sessions;
        const auto values = valuesOf(sessions, [&](const auto& one) { return termOf(one, channel).loading; });
        const Summary loading = summarise(values);
        const Summary weight =
            summarise(valuesOf(sessions, [&](const auto& one) { return termOf(one, channel).weight; }));
        if (loading.count == 0) {
            continue;
        }
        addRow(result, channelKey(channel), loading.mean, loading.deviation, loading.least, loading.most,
               weight.mean, weight.deviation, loading.count,
               std::ranges::count_if(values, [](double value) { return value < 0; }));
        means.categories << channelTitle(channel);
        for (std::size_t i = 0; const Summary& part : {loading, weight}) {
            appendPoint(means.series[i++], part.mean, part.mean - part.deviation, part.mean + part.deviation);
        }
        bySession.push_back({channelTitle(channel), values});
    }
    result.charts = {
        means, sessionChart(input.run, Text::tr("Loadings in each session"), Text::tr("Loading"), bySession)};
    if (bySession.size() == 2) {
        result.remarks << Text::tr(
            "Two channels always weigh the same, so only the sign of a loading tells anything.");
    }
    remarkOn(result, Text::tr("Fewer than two channels are fused in %1."), sessionsWithoutMix(input.run));
    return result;
}

StatisticResult ablation(const StatisticInput& input, const Job& job) {
    const auto& sessions = input.run.sessions;
    std::vector<std::optional<Ablated>> outcomes(measuredChannels.size() * sessions.size());
    parallelFor(outcomes.size(), job, [&](std::size_t i) {
        outcomes[i] =
            fusedWithout(measuredChannels.at(i / sessions.size()), sessions[i % sessions.size()].structure);
    });

    StatisticResult result = resultWith("scope, session, without, rho, p, n, window_rho");
    std::vector<Row> sessionRows;
    const QString axis = Text::tr("Spearman ρ with the full fusion");
    Chart means = barChart(Text::tr("Mean and range over sessions"), axis, {},
                           {{Text::tr("Whole session")}, {Text::tr("Windows")}});
    std::vector<ChartSeries> bySession;
    for (std::size_t next = 0; const Channel channel : measuredChannels) {
        std::vector<double> ofSessions;
        std::vector<double> ofWindows;
        for (const SessionResult& session : sessions) {
            const std::optional<Ablated>& outcome = outcomes[next++];
            const auto [whole, windows] = outcome.value_or(Ablated{});
            if (outcome) {
                sessionRows.push_back(rowOf(QString("session"), session.entry.name(), channelKey(channel),
                                            whole.rho, whole.p(), whole.count, windows.rho));
            }
            ofSessions.push_back(whole.rho);
            ofWindows.push_back(windows.rho);
        }
        const Summary whole = summarise(ofSessions);
        const Summary windows = summarise(ofWindows);
        if (whole.count + windows.count > 0) {
            addRow(result, QString("study"), QString(), channelKey(channel), whole.mean, unknown, whole.count,
                   windows.mean);
            means.categories << Text::tr("Without: %1").arg(channelTitle(channel));
            appendPoint(means.series[0], whole.mean, whole.least, whole.most);
            appendPoint(means.series[1], windows.mean, windows.least, windows.most);
            bySession.push_back({means.categories.back(), ofSessions});
        }
    }
    std::ranges::move(sessionRows, std::back_inserter(result.table.rows));
    result.charts = {means, sessionChart(input.run, Text::tr("Each whole session"), axis, bySession)};
    remarkOn(result, Text::tr("Left out, since they fuse fewer than two channels: %1."),
             sessionsWithoutMix(input.run));
    return result;
}

} // namespace murmr::stats
