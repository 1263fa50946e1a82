#include "core/report/exports/table_writers.h"
#include "core/structure/tiers.h"

namespace murmr {
namespace {

constexpr std::array graphKeyColumns{"session", "scope", "start", "end", "channel"};

/// One sociogram of the run, with the cells that its rows share.
struct GraphRows {
    std::tuple<const TextCell&, const TextCell&, Time, Time, const TextCell&> key;
    const std::vector<TextCell>& people;
    const TextCell& caveat;
    Channel channel;
    Graph graph;
    const GraphMetrics& metrics;
};

template <typename Visit>
void forEachGraph(const Run& run, const Job& job, Visit visit) {
    const TextCell wholeScope("session");
    const TextCell windowScope("window");
    for (const SessionResult& session : run.sessions) {
        const TextCell name(session.entry.name());
        const std::vector<TextCell> people(session.people.begin(), session.people.end());
        const Structure& structure = session.structure;
        for (const auto& [channel, series] : structure.graphs) {
            job.checkpoint();
            const TextCell channelName(channelKey(channel));
            const TextCell caveat(session.caveats.of(channel).keys());
            for (std::size_t span = 0; span < structure.spans.size(); ++span) {
                const auto [start, end] = structure.spans[span];
                visit(GraphRows{
                    {name, span == wholeSession ? wholeScope : windowScope, start, end, channelName},
                    people,
                    caveat,
                    channel,
                    series.graph(span),
                    structure.metrics.at(channel)[span]});
            }
        }
    }
}

} // namespace

void writeEdgesTable(const TableContext& context) {
    const Run run = context.run();
    context.csv.row(graphKeyColumns, "source", "target", "weight", "coverage", "caveat");
    forEachGraph(run, context.job, [&](const GraphRows& rows) {
        for (int source = 0; source < rows.graph.size; ++source) {
            for (int target = isDirected(rows.channel) ? 0 : source; target < rows.graph.size; ++target) {
                if (source != target) {
                    const Edge& edge = rows.graph.edge(source, target);
                    context.csv.row(rows.key, rows.people[source], rows.people[target], edge.weight,
                                    edge.coverage, rows.caveat);
                }
            }
        }
    });
}

void writeMetricsTable(const TableContext& context) {
    const Run run = context.run();
    QStringList columns;
    std::ranges::transform(allMetrics, std::back_inserter(columns), metricKey);
    context.csv.row(graphKeyColumns, columns, "caveat");
    forEachGraph(run, context.job,
                 [&](const GraphRows& rows) { context.csv.row(rows.key, rows.metrics.values, rows.caveat); });
}

void writeCentralityTable(const TableContext& context) {
    const Run run = context.run();
    context.csv.row(graphKeyColumns, "participant", "eigenvector", "tier", "disconnected", "caveat");
    const TextCell noTier({});
    const std::array tierNames{TextCell("low"), TextCell("middle"), TextCell("high")};
    forEachGraph(run, context.job, [&](const GraphRows& rows) {
        const auto tiers = tiersOf(rows.metrics.centrality);
        for (int person = 0; person < rows.graph.size; ++person) {
            context.csv.row(rows.key, rows.people[person], rows.metrics.centrality[person],
                            tiers[person] ? tierNames.at(static_cast<int>(*tiers[person])) : noTier,
                            rows.metrics.isDisconnected, rows.caveat);
        }
    });
}

void writeFusionTable(const TableContext& context) {
    const Run run = context.run();
    context.csv.row("session", "channel", "loading", "weight");
    for (const SessionResult& session : run.sessions) {
        for (const FusionTerm& term : session.structure.fusion) {
            context.csv.row(session.entry.name(), channelKey(term.channel), term.loading, term.weight);
        }
    }
}

} // namespace murmr
