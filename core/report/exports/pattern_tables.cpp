#include "core/base/text.h"
#include "core/report/exports/table_writers.h"

namespace murmr {
namespace {

QStringList featureColumns(const std::vector<Feature>& features) {
    QStringList keys;
    std::ranges::transform(features, std::back_inserter(keys), featureKey);
    return keys;
}

std::array<TextCell, 3> pairCells(const SessionResult& session, Pair pair) {
    return {TextCell(session.entry.name()), TextCell(session.people[pair.a]),
            TextCell(session.people[pair.b])};
}

void writeDyadFeatures(CsvWriter& csv, const std::array<TextCell, 3>& key,
                       const std::vector<std::vector<double>>& series, const Settings& settings) {
    std::vector<double> values(series.size());
    for (std::size_t i = 0; !series.empty() && i < series.front().size(); ++i) {
        std::ranges::transform(series, values.begin(), [&](const auto& feature) { return feature[i]; });
        csv.row(key, Time(settings.skip) + atSecond(static_cast<std::int64_t>(i)), values);
    }
}

} // namespace

void writeFeaturesTable(const TableContext& context) {
    // Features take less time to compute again from the run's recordings than to store.
    const Run run = context.run();
    const auto sessionOf = [&](const SessionResult& result) {
        return context.project.prepare(result, run.settings, context.job);
    };
    std::vector<Feature> features = requestedFeatures(run.settings);
    std::vector<Feature> lacking = features;
    for (auto result = run.sessions.begin(); result != run.sessions.end() && !lacking.empty(); ++result) {
        const Session session = sessionOf(*result);
        std::erase_if(lacking, [&](Feature feature) { return hasFeature(session, feature); });
    }
    std::erase_if(features, [&](Feature feature) { return std::ranges::count(lacking, feature) > 0; });

    context.csv.row("session", "a", "b", "time", featureColumns(features));
    for (const SessionResult& result : run.sessions) {
        const Session session = sessionOf(result);
        for (const Dyad& dyad : session.dyads) {
            context.job.checkpoint();
            std::vector<std::vector<double>> series(features.size());
            std::ranges::transform(features, series.begin(), [&](Feature feature) {
                return featureSeries(session, dyad, feature, run.settings);
            });
            writeDyadFeatures(context.csv, pairCells(result, dyad.pair), series, run.settings);
        }
    }
}

void writeWindowsTable(const TableContext& context) {
    const Run run = context.runWithPatterns();
    QStringList codeColumns;
    for (int i = 0; i < latentSize; ++i) {
        codeColumns << 'z' + QString::number(i);
    }
    context.csv.row("session", "a", "b", "start", "end", "cluster", "pattern", "umap_x", "umap_y", "umap_z",
                    codeColumns, "novelty", "unfamiliar");

    // Entry 0 is for noCluster.
    std::vector<std::tuple<double, TextCell>> labels{{unknown, TextCell({})}};
    for (const Pattern& pattern : run.patterns->clusters) {
        labels.emplace_back(labels.size() - 1, TextCell(pattern.name));
    }
    for (std::size_t index = 0; index < run.sessions.size(); ++index) {
        context.job.checkpoint();
        const SessionResult& session = run.sessions[index];
        std::vector<std::array<TextCell, 3>> keys;
        for (const Pair pair : pairsOf(static_cast<int>(session.people.size()))) {
            keys.push_back(pairCells(session, pair));
        }
        for (const PatternWindow& window : run.windowsOf(index)) {
            const auto [start, end] = session.structure.windows()[window.window];
            context.csv.row(keys[window.pair], start, end, labels[window.cluster + 1], window.umap,
                            window.latent, window.novelty,
                            isKnown(window.novelty) ? static_cast<double>(window.isUnfamiliar()) : unknown);
        }
    }
}

void writeEpisodesTable(const TableContext& context) {
    const Run run = context.runWithPatterns();
    context.csv.row("session", "a", "b", "start", "end", "cluster", "pattern", "probability");
    for (std::size_t index = 0; index < run.sessions.size(); ++index) {
        context.job.checkpoint();
        for (int number = 0; const Pair pair : pairsOf(static_cast<int>(run.sessions[index].people.size()))) {
            const auto key = pairCells(run.sessions[index], pair);
            for (const Episode& episode : run.patterns->episodesOf(index, number++)) {
                context.csv.row(key, episode.span.start, episode.span.end, episode.cluster,
                                run.patterns->clusters[episode.cluster].name, episode.probability);
            }
        }
    }
}

void writePhasesTable(const TableContext& context) {
    const Run run = context.runWithPatterns();
    context.csv.row("session", "start", "end", "cluster", "phase", "probability");
    for (const Episode& episode : run.patterns->episodes) {
        if (episode.pair == wholeGroup) {
            context.csv.row(run.sessions[episode.session].entry.name(), episode.span.start, episode.span.end,
                            episode.cluster, run.patterns->phases[episode.cluster].name, episode.probability);
        }
    }
    if (run.patterns->method == PatternMethod::FirstRelease) {
        context.problems.push_back({Text::tr("Version 0.1.0 made this run, and found no phases."),
                                    Text::tr("Analyse the project again.")});
    }
}

void writeQualityTable(const TableContext& context) {
    const Run run = context.runWithPatterns();
    const PatternQuality& quality = run.patterns->quality;
    context.csv.row("measure", "value");
    context.csv.row("k", run.patterns->clusters.size());
    context.csv.row("silhouette", quality.silhouette);
    context.csv.row("null_silhouette", quality.nullSilhouette);
    context.csv.row("latent_silhouette", quality.latentSilhouette);
    context.csv.row("stability", quality.stability);
    context.csv.row("weak_structure", quality.isWeak);
    context.csv.row("phases", run.patterns->phases.size());
}

} // namespace murmr
