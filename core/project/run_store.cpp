#include "core/project/stored_values.h"
#include "core/project/stores.h"

#include <QJsonArray>

namespace murmr {
namespace {

static_assert(sizeof(Edge) == 16, "The schema states this layout");

std::vector<double> flattened(const std::vector<GraphMetrics>& perSpan) {
    std::vector<double> flat;
    for (const GraphMetrics& metrics : perSpan) {
        flat.insert(flat.end(), metrics.values.begin(), metrics.values.end());
        flat.push_back(metrics.isDisconnected ? 1 : 0);
        flat.insert(flat.end(), metrics.centrality.begin(), metrics.centrality.end());
    }
    return flat;
}

std::vector<GraphMetrics> unflattened(const std::vector<double>& flat, std::size_t spans,
                                      std::size_t people) {
    const std::size_t width = allMetrics.size() + 1 + people;
    expectIntact(flat.size() == spans * width);
    std::vector<GraphMetrics> perSpan(spans);
    for (std::size_t span = 0; span < spans; ++span) {
        const auto row = std::span(flat).subspan(span * width, width);
        std::ranges::copy(row.first(allMetrics.size()), perSpan[span].values.begin());
        perSpan[span].isDisconnected = row[allMetrics.size()] != 0;
        perSpan[span].centrality.assign(row.last(people).begin(), row.last(people).end());
    }
    return perSpan;
}

void writeSessionResult(Database& database, std::int64_t input, const SessionResult& session) {
    const Structure& structure = session.structure;
    database.execute("INSERT INTO run_session VALUES (?, ?, ?, ?, ?, ?)", input,
                     QJsonObject{{"names", QJsonArray::fromStringList(session.people)}},
                     session.caveats.hasSeparateOrigins, session.caveats.usesHeadAsGaze, session.origin,
                     structure.spans);
    for (const auto& [channel, series] : structure.graphs) {
        const auto found = std::ranges::find(structure.fusion, channel, &FusionTerm::channel);
        const FusionTerm term =
            found != structure.fusion.end() ? *found : FusionTerm{channel, unknown, unknown, unknown};
        database.execute("INSERT INTO run_channel VALUES (?, ?, ?, ?, ?, ?, ?)", input, channelKey(channel),
                         term.loading, term.weight, term.largestShare, series.edges,
                         flattened(structure.metrics.at(channel)));
    }
}

void readChannel(const Database& database, std::int64_t input, Channel channel, SessionResult& session) {
    Query row =
        database.select("SELECT loading, fusion_weight, largest_share, edges, metrics FROM run_channel "
                        "WHERE input = ? AND channel = ?",
                        input, channelKey(channel));
    if (!row.next()) {
        return;
    }
    Structure& structure = session.structure;
    if (const FusionTerm term{channel, row.real(), row.real(), row.real()}; isKnown(term.weight)) {
        structure.fusion.push_back(term);
    }
    const auto people = static_cast<std::size_t>(session.people.size());
    GraphSeries& series = structure.graphs[channel];
    series.size = static_cast<int>(people);
    series.edges = row.array<Edge>();
    expectIntact(series.edges.size() == structure.spans.size() * people * people);
    structure.metrics[channel] = unflattened(row.array<double>(), structure.spans.size(), people);
}

std::optional<SessionResult> readSessionResult(const Database& database, std::int64_t input,
                                               const SessionEntry& entry) {
    Query row = database.select("SELECT people, has_separate_origins, uses_head_as_gaze, spans, origin FROM "
                                "run_session WHERE input = ?",
                                input);
    if (!row.next()) {
        return std::nullopt;
    }
    SessionResult session{entry, row.json().value("names").toVariant().toStringList(),
                          Caveats{row.flag(), row.flag()}, Structure{row.array<Interval>()}, row.time()};
    expectIntact(session.people.size() >= 2 && session.people.size() <= mostParticipants &&
                 session.structure.spans.size() > spanOfWindow(0));
    for (const Channel channel : allChannels) {
        readChannel(database, input, channel, session);
    }
    return session;
}

} // namespace

RunId writeRun(Database& database, const Run& run, const Job& job) {
    const RunId id{database.execute("INSERT INTO run VALUES (NULL, ?, ?, ?)",
                                    run.created.toString(Qt::ISODate), run.programVersion,
                                    run.settings.toJson())};
    auto result = run.sessions.begin();
    for (double done = 0; const SessionEntry& entry : run.input) {
        job.report(done++ / static_cast<double>(run.input.size()));
        const auto input = database.execute("INSERT INTO run_input VALUES (NULL, ?, ?, ?)", id,
                                            entry.recording, toJson(entry.adjustments));
        if (result != run.sessions.end() && result->entry.recording == entry.recording) {
            writeSessionResult(database, input, *result++);
        }
    }
    if (run.patterns) {
        writePatterns(database, id, run);
    }
    writeProblems(database, {std::nullopt, id}, run.problems);
    return id;
}

Run readRun(const Database& database, RunId id) {
    Query row = database.select("SELECT created, program_version, settings FROM run WHERE id = ?", id);
    expectIntact(row.next());
    Run run{QDateTime::fromString(row.text(), Qt::ISODate), row.text(), Settings::fromJson(row.json())};

    Query inputs =
        database.select("SELECT run_input.id, recording, name, adjustments FROM run_input JOIN "
                        "recording ON recording.id = recording WHERE run = ? ORDER BY run_input.id",
                        id);
    while (inputs.next()) {
        const std::int64_t input = inputs.integer();
        run.input.push_back(
            {RecordingId{inputs.integer()}, inputs.text(), adjustmentsFromJson(inputs.json())});
        if (auto session = readSessionResult(database, input, run.input.back())) {
            run.sessions.push_back(std::move(*session));
        }
    }
    run.id = id;
    readPatterns(database, run);
    run.problems = readProblems(database, {std::nullopt, id});
    checkStored(run);
    return run;
}

} // namespace murmr
