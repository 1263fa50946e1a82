#include "core/project/stores.h"

namespace murmr {
namespace {

static_assert(sizeof(PatternWindow) == 96 && sizeof(ClusterCountEvidence) == 48 && sizeof(Episode) == 32,
              "The schema states these layouts");

/// Views index by these numbers without checking them again.
void checkWindows(const Patterns& patterns, const std::vector<SessionResult>& sessions) {
    auto next = patterns.windows.begin();
    for (std::int32_t session = 0; session < std::ssize(sessions); ++session) {
        const auto pairs = std::ssize(pairsOf(static_cast<int>(sessions[session].people.size())));
        const auto windows = std::ssize(sessions[session].structure.windows());
        for (std::int64_t i = 0; i < pairs * windows; ++i, ++next) {
            expectIntact(next != patterns.windows.end() && next->session == session &&
                         next->pair == i / windows && next->window == i % windows &&
                         next->cluster >= noCluster && next->cluster < std::ssize(patterns.clusters));
        }
    }
    expectIntact(next == patterns.windows.end());
}

void checkEpisodes(const Patterns& patterns, const std::vector<SessionResult>& sessions) {
    expectIntact(std::ranges::is_sorted(patterns.episodes, {}, [](const Episode& episode) {
        return std::tuple(episode.session, episode.pair, episode.span.start);
    }));
    for (const auto& [session, pair, cluster, probability, span] : patterns.episodes) {
        expectIntact(session >= 0 && session < std::ssize(sessions));
        const auto people = sessions[session].people.size();
        expectIntact(pair >= wholeGroup && pair < people * (people - 1) / 2 && cluster >= 0 &&
                     cluster < std::ssize(pair == wholeGroup ? patterns.phases : patterns.clusters) &&
                     (std::isnan(probability) || (probability >= 0 && probability <= 1.001F)) &&
                     span.start >= 0s && !span.isEmpty() && span.end <= sessions[session].duration());
    }
}

} // namespace

void writePatterns(Database& database, RunId id, const Run& run) {
    const Patterns& patterns = *run.patterns;
    QStringList features;
    std::ranges::transform(patterns.features, std::back_inserter(features), featureKey);
    const PatternQuality& quality = patterns.quality;
    database.execute("INSERT INTO run_patterns VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", id,
                     features.join(','), quality.latentSilhouette, quality.silhouette, quality.nullSilhouette,
                     quality.stability, quality.isWeak, patterns.trainedWindows, patterns.evidence,
                     patterns.model, patterns.windows, patterns.method, patterns.episodes);
    for (int number = 0; const Pattern& pattern : patterns.clusters) {
        const bool isNamed = run.automaticNames.contains(number);
        database.execute("INSERT INTO run_cluster VALUES (?, ?, ?, ?, ?, ?, ?, ?)", id, number,
                         isNamed ? run.automaticNames.at(number) : pattern.name,
                         isNamed ? pattern.name : QString(), pattern.windowCount, pattern.profile,
                         pattern.means, pattern.behaviour);
        ++number;
    }
    for (int number = 0; const Pattern& phase : patterns.phases) {
        database.execute("INSERT INTO run_phase VALUES (?, ?, ?, ?, ?)", id, number++, phase.name,
                         phase.windowCount, phase.behaviour);
    }
}

void readPatterns(const Database& database, Run& run) {
    Query row = database.select("SELECT features, latent_silhouette, silhouette, null_silhouette, stability, "
                                "is_weak, trained_windows, evidence, model, windows, method, episodes FROM "
                                "run_patterns WHERE run = ?",
                                run.id);
    if (!row.next()) {
        return;
    }
    Patterns& patterns = run.patterns.emplace();
    for (const QString& key : row.text().split(',', Qt::SkipEmptyParts)) {
        const auto feature = featureFromKey(key);
        expectIntact(feature.has_value());
        patterns.features.push_back(*feature);
    }
    patterns.quality = {row.real(), row.real(), row.real(), row.real(), row.flag()};
    patterns.trainedWindows = row.integer();
    patterns.evidence = row.array<ClusterCountEvidence>();
    patterns.model = row.bytes();
    patterns.windows = row.array<PatternWindow>();
    const std::int64_t method = row.integer();
    expectIntact(method >= 0 && method <= static_cast<int>(PatternMethod::Paper));
    patterns.method = static_cast<PatternMethod>(method);
    patterns.episodes = row.array<Episode>();

    Query clusters = database.select("SELECT name, window_count, profile, means, behaviour, given_name FROM "
                                     "run_cluster WHERE run = ? ORDER BY number",
                                     run.id);
    while (clusters.next()) {
        patterns.clusters.push_back({clusters.text(), clusters.integer(), clusters.array<double>(),
                                     clusters.array<double>(), clusters.array<float>()});
        expectIntact(patterns.clusters.back().profile.size() == patterns.features.size());
        run.namePattern(static_cast<int>(patterns.clusters.size()) - 1, clusters.text());
    }
    for (Query phases = database.select(
             "SELECT name, window_count, behaviour FROM run_phase WHERE run = ? ORDER BY number", run.id);
         phases.next();) {
        patterns.phases.push_back(
            {.name = phases.text(), .windowCount = phases.integer(), .behaviour = phases.array<float>()});
    }
    checkWindows(patterns, run.sessions);
    checkEpisodes(patterns, run.sessions);
    if (patterns.method == PatternMethod::FirstRelease) {
        run.addWindowEpisodes();
    }
}

} // namespace murmr
