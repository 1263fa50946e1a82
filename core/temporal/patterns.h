#pragma once

#include "core/temporal/features.h"
#include "core/temporal/network_loader.h"

#include <QByteArray>

#include <array>
#include <span>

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
    std::array<float, latentSize> latent{};
    /// Only under a saved model: beyond 1, the window is unlike anything that the model was trained on.
    float novelty = static_cast<float>(unknown);

    bool isUnfamiliar() const { return novelty > 1; }
};

struct Pattern {
    /// Made from the profile, and unique in the run.
    QString name;
    std::int64_t windowCount = 0;
    /// The mean z-score of each of Patterns::features.
    std::vector<double> profile;
};

/// How well one number of clusters fits.
struct ClusterCountEvidence {
    double k = 0;
    double inertia = 0;
    double silhouette = 0;
    double stability = 0;
    /// How far the two most alike of the k clusters pass for each other: about 0 for distinct patterns, and 1
    /// or more for two parts of one. The largest k with distinct patterns is chosen. Unknown in tiny studies.
    double confusion = unknown;
};

struct PatternQuality {
    /// In the latent space, where the clustering loss inflates it.
    double latentSilhouette = unknown;
    /// Of the window summaries, and of those of surrogate streams.
    double silhouette = unknown;
    double nullSilhouette = unknown;
    /// Mean ARI between restarts of k-means.
    double stability = unknown;
    /// The data separates no better than its surrogate, or its clusters do not last from window to window.
    bool isWeak = false;
};

struct Patterns {
    std::vector<Feature> features;
    /// Every window of every pair, ordered by session, pair and window.
    std::vector<PatternWindow> windows;
    /// By cluster number, so by falling size. Empty where there was too little to cluster; a note says why.
    std::vector<Pattern> clusters;
    PatternQuality quality;
    std::vector<ClusterCountEvidence> evidence;
    /// The trained network and its centroids, as readModel() and applyModel() take them.
    QByteArray model;
    /// The windows passed through training steps.
    std::int64_t trainedWindows = 0;
    Notes notes;
};

/// Features, training, the choice of k and UMAP. The result depends on the seed, and not on the threads.
/// It is the same with `atOtherStride`, which saves the training: what was found in the same sessions under
/// the same settings but for the stride.
Patterns findPatterns(std::span<const Session> sessions, const Settings& settings, const Job& job,
                      const Patterns& atOtherStride = {});

/// The patterns of a saved model in other sessions, without training. Clusters keep the model's numbers and
/// names, so some may be without windows, and the features are the model's. Throws InputError for bytes that
/// are no model, and where the settings' window is not the model's.
Patterns applyModel(const QByteArray& model, std::span<const Session> sessions, const Settings& settings,
                    const Job& job);

} // namespace murmr
