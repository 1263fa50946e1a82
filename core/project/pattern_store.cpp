#include "core/project/stores.h"

namespace murmr {
namespace {

static_assert(sizeof(PatternWindow) == 92 && sizeof(ClusterCountEvidence) == 32,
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

} // namespace

void writePatterns(Database& database, std::int64_t run, const Patterns& patterns) {
    QStringList features;
    std::ranges::transform(patterns.features, std::back_inserter(features), featureKey);
    const PatternQuality& quality = patterns.quality;
    database.execute("INSERT INTO run_patterns VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", run,
                     features.join(','), quality.latentSilhouette, quality.silhouette, quality.nullSilhouette,
                     quality.stability, quality.isWeak, patterns.trainedWindows, patterns.evidence,
                     patterns.model, patterns.windows);
    for (int number = 0; const Pattern& pattern : patterns.clusters) {
        database.execute("INSERT INTO run_cluster VALUES (?, ?, ?, ?, ?)", run, number++, pattern.name,
                         pattern.windowCount, pattern.profile);
    }
}

std::optional<Patterns> readPatterns(const Database& database, std::int64_t run,
                                     const std::vector<SessionResult>& sessions) {
    Query row =
        database.select("SELECT features, latent_silhouette, silhouette, null_silhouette, stability, "
                        "is_weak, trained_windows, evidence, model, windows FROM run_patterns WHERE run = ?",
                        run);
    if (!row.next()) {
        return std::nullopt;
    }
    Patterns patterns;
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

    Query clusters = database.select(
        "SELECT name, window_count, profile FROM run_cluster WHERE run = ? ORDER BY number", run);
    while (clusters.next()) {
        patterns.clusters.push_back({clusters.text(), clusters.integer(), clusters.array<double>()});
        expectIntact(patterns.clusters.back().profile.size() == patterns.features.size());
    }
    checkWindows(patterns, sessions);
    return patterns;
}

} // namespace murmr
