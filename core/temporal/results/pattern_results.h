#pragma once

#include "core/temporal/features/indicators.h"
#include "core/temporal/paper/network/architecture.h"

#include <QByteArray>

namespace murmr {

inline constexpr std::int32_t noCluster = -1;

/// One pair in one window. Without a cluster, its point and its code are unknown.
struct PatternWindow {
    /// Indices into the analysed sessions, pairsOf() and Settings::windowsIn().
    std::int32_t session = 0;
    std::int32_t pair = 0;
    std::int32_t window = 0;
    std::int32_t cluster = noCluster;
    std::array<float, 3> umap{};
    /// What the map is made from: the z-scores of the window's indicators, or the network's code.
    std::array<float, latentSize> latent{};
    /// Only under a saved model: beyond 1, the window is unlike anything that the model was trained on.
    float novelty = static_cast<float>(unknown);

    bool isUnfamiliar() const { return novelty > 1; }
};

/// In place of a pair, for the episodes of phases.
inline constexpr std::int32_t wholeGroup = -1;

/// An unbroken stretch that a pair spends in one pattern, or a group in one phase.
struct Episode {
    std::int32_t session = 0;
    std::int32_t pair = 0;
    std::int32_t cluster = 0;
    /// That a moment of it has this cluster, on average. Unknown for a network's patterns.
    float probability = static_cast<float>(unknown);
    Interval span;
};

/// A pattern of pairs, or a phase of groups.
struct Pattern {
    /// True of most of its windows, and unique among the patterns or the phases of a run.
    QString name;
    std::int64_t windowCount = 0;
    /// The mean z-score of each of Patterns::features, over the study or, for a network, over each pair.
    /// Empty for a phase.
    std::vector<double> profile;
    /// The same means in the features' units. Empty for a phase, and in runs of version 0.1.0.
    std::vector<double> means;
    /// The mean of each indicator that nearly all its windows have. Empty in runs of version 0.1.0.
    std::vector<float> behaviour;
};

/// How well one number of clusters fits. Each method fills in what it goes by.
struct ClusterCountEvidence {
    double k = 0;
    /// Of k-means on the network's codes.
    double inertia = unknown;
    double silhouette = unknown;
    double stability = unknown;
    /// Only in runs of version 0.1.0: about 0 for distinct patterns, and 1 or more for parts of one.
    double confusion = unknown;
    /// Of the two most alike patterns of the default method, in standard deviations.
    double separation = unknown;
};

struct PatternQuality {
    /// Of the windows' codes. A network's clustering loss inflates it.
    double latentSilhouette = unknown;
    /// Of the patterns among the windows' indicators, and of as many k-means clusters once steps are
    /// shuffled.
    double silhouette = unknown;
    double nullSilhouette = unknown;
    /// The ARI between fits on two halves of the sessions or, for a network, between restarts of k-means.
    double stability = unknown;
    /// No two patterns of the study are distinct, however many are asked for.
    bool isWeak = false;
};

/// What gave the windows their patterns. The numbers are stored.
enum class PatternMethod { FirstRelease, Markov, Paper };

struct Patterns {
    PatternMethod method = PatternMethod::Markov;
    std::vector<Feature> features;
    /// Every window of every pair, ordered by session, pair and window.
    std::vector<PatternWindow> windows;
    /// By cluster number, so by falling size. Empty where there was too little to cluster; a problem says
    /// why.
    std::vector<Pattern> clusters;
    /// Likewise. A single one means that the groups' behaviour does not change clearly.
    std::vector<Pattern> phases;
    /// Ordered by session, pair and start. Time that was not observed is in none.
    std::vector<Episode> episodes;
    PatternQuality quality;
    std::vector<ClusterCountEvidence> evidence;
    /// As readModel() and applyModel() take it.
    QByteArray model;
    /// The windows passed through training steps, or as many as the steps would fill. 0 under a saved model.
    std::int64_t trainedWindows = 0;
    Problems problems;

    /// Of a pair, or of wholeGroup.
    std::span<const Episode> episodesOf(std::size_t session, std::int32_t pair) const {
        return std::ranges::equal_range(
            episodes, std::pair(static_cast<std::int32_t>(session), pair), {},
            [](const Episode& episode) { return std::pair(episode.session, episode.pair); });
    }
};

} // namespace murmr
