#include "core/base/parallel.h"
#include "core/statistics/mathematics/correlation.h"
#include "core/statistics/tables/catalogue.h"
#include "core/statistics/tables/measures.h"
#include "core/structure/sociograms.h"

namespace murmr::stats {
namespace {

struct Sweep {
    /// The setting's name.
    QString key;
    QString title;
    Channel channel;
    double chosen;
    std::vector<double> values;
    void (*apply)(Settings&, double);
};

std::vector<Sweep> sweepsAround(const Settings& chosen) {
    std::vector<Sweep> sweeps{
        {"min_speech",
         Text::tr("Shortest speech (s)"),
         Channel::Conversation,
         toSeconds(chosen.minSpeech),
         {0, 0.1, 0.25, 0.5, 0.75, 1, 1.5, 2},
         [](Settings& settings, double value) { settings.minSpeech = fromSeconds(value); }},
        {"min_gaze",
         Text::tr("Shortest joint fixation (s)"),
         Channel::Attention,
         toSeconds(chosen.minGaze),
         {0, 0.013, 0.05, 0.1, 0.2, 0.3, 0.5},
         [](Settings& settings, double value) { settings.minGaze = fromSeconds(value); }},
        {"near",
         Text::tr("Distance that counts as near (m)"),
         Channel::Proximity,
         chosen.nearMetres,
         {0.3, 0.4572, 0.6, 0.75, 0.9, 1.2, 1.5},
         [](Settings& settings, double value) { settings.nearMetres = value; }}};
    for (Sweep& sweep : sweeps) {
        std::erase(sweep.values, sweep.chosen);
        sweep.values.insert(std::ranges::lower_bound(sweep.values, sweep.chosen), sweep.chosen);
    }
    return sweeps;
}

/// The whole session's edges and centrality, and then those of its windows.
using Outcome = std::array<std::vector<double>, 4>;

Outcome outcomeAt(double value, const Sweep& sweep, const Session& session, std::span<const Interval> spans,
                  Settings settings, const Job& job) {
    sweep.apply(settings, value);
    const GraphSeries series = measureChannel(session, sweep.channel, spans, settings, job);
    Outcome outcome{weightsOf(series, wholeSession, spanOfWindow(0)),
                    {},
                    weightsOf(series, spanOfWindow(0), spans.size()),
                    {}};
    for (std::size_t span = 0; span < spans.size(); ++span) {
        job.checkpoint();
        std::ranges::copy(measureGraph(series.graph(span), isDirected(sweep.channel)).centrality,
                          std::back_inserter(outcome[span == wholeSession ? 1 : 3]));
    }
    return outcome;
}

/// One session at one value, against the chosen value.
struct Agreement {
    std::array<double, std::tuple_size_v<Outcome>> rho{unknown, unknown, unknown, unknown};
    double meanWeight = unknown;
};

/// One per value of the sweep, all unknown for a session without the channel.
std::vector<Agreement> agreementsOver(const Sweep& sweep, const Session& session, const Structure& structure,
                                      const Settings& settings, const Job& job) {
    std::vector<Agreement> agreements(sweep.values.size());
    if (!structure.graphs.contains(sweep.channel)) {
        return agreements;
    }
    const Outcome chosen = outcomeAt(sweep.chosen, sweep, session, structure.spans, settings, job);
    parallelFor(agreements.size(), [&](std::size_t i) {
        const Outcome other = outcomeAt(sweep.values[i], sweep, session, structure.spans, settings, job);
        for (std::size_t part = 0; part < other.size(); ++part) {
            job.checkpoint();
            agreements[i].rho.at(part) = spearman(chosen.at(part), other.at(part)).rho;
        }
        agreements[i].meanWeight = summarise(other[0]).mean;
    });
    return agreements;
}

void addSweep(StatisticResult& result, const Sweep& sweep,
              const std::vector<std::vector<Agreement>>& sessions) {
    Chart chart =
        lineChart(Text::tr("%1, against the chosen %L2").arg(channelTitle(sweep.channel)).arg(sweep.chosen),
                  Text::tr("Spearman ρ, mean over sessions"), sweep.title, sweep.values);
    chart.series = {{Text::tr("Edges")},
                    {Text::tr("Centrality")},
                    {Text::tr("Edges in windows")},
                    {Text::tr("Centrality in windows")}};
    for (std::size_t i = 0; i < sweep.values.size(); ++i) {
        std::vector<Summary> parts;
        for (std::size_t part = 0; part < chart.series.size(); ++part) {
            parts.push_back(
                summarise(valuesOf(sessions, [&](const auto& one) { return one[i].rho.at(part); })));
            chart.series[part].values.push_back(parts.back().mean);
        }
        const Summary weights =
            summarise(valuesOf(sessions, [&](const auto& one) { return one[i].meanWeight; }));
        if (weights.count == 0) {
            result.remarks << Text::tr("No session has the channel “%1”.").arg(channelTitle(sweep.channel));
            return;
        }
        addRow(result, sweep.key, channelKey(sweep.channel), sweep.values[i], sweep.values[i] == sweep.chosen,
               valuesOf(parts, &Summary::mean), parts[0].least, weights.mean, parts[0].count);
    }
    result.charts.push_back(chart);
}

} // namespace

StatisticResult sensitivity(const StatisticInput& input, const Job& job) {
    const Run& run = input.run;
    const std::vector<Sweep> sweeps = sweepsAround(run.settings);
    // Preparing drops the joint fixations under the threshold, and the sweep needs them all.
    Settings lenient = run.settings;
    lenient.minGaze = {};
    std::vector agreements(sweeps.size(), std::vector<std::vector<Agreement>>(run.sessions.size()));
    parallelFor(run.sessions.size(), job, [&](std::size_t index) {
        const SessionResult& stored = run.sessions[index];
        const Session session = input.project.prepare(stored, lenient, job.silent());
        for (std::size_t i = 0; i < sweeps.size(); ++i) {
            agreements[i][index] = agreementsOver(sweeps[i], session, stored.structure, run.settings, job);
        }
    });

    StatisticResult result =
        resultWith("setting, channel, value, is_chosen, edge_rho, centrality_rho, window_edge_rho, "
                   "window_centrality_rho, lowest_edge_rho, mean_weight, sessions");
    for (std::size_t i = 0; i < sweeps.size(); ++i) {
        addSweep(result, sweeps[i], agreements[i]);
    }
    return result;
}

} // namespace murmr::stats
