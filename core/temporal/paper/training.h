#pragma once

#include "core/numeric/kmeans.h"
#include "core/temporal/features/study_windows.h"
#include "core/temporal/paper/network/network.h"

// The paper's recipe: an autoencoder, trained first to reconstruct windows, and then also to draw their codes
// towards the centroids of k-means.

namespace murmr::paper {

struct Options {
    int reconstructionEpochs = 20;
    int jointEpochs = 10;
    std::size_t batchSize = 256;
    double learningRate = 1e-3;
    double clusterWeight = usualClusterWeight;
    int mostClusters = 10;
    int restarts = 20;
    /// The mean ARI between restarts above which a number of clusters counts as stable.
    double leastStability = 0.8;
    /// What the fast mode trains on.
    std::size_t sampledWindows = 5000;
};

/// k-means on the codes after the reconstruction epochs, for one number of clusters.
struct CountTrial {
    int k = 0;
    double inertia = 0;
    double silhouette = 0;
    double stability = 0;
};

/// Among the stable trials, or all if none is, the one with the best sum of its elbow and its silhouette,
/// each as a share of the best. The elbow is how far the inertia lies below the chord from one cluster to the
/// most.
int chosenCount(std::span<const CountTrial> trials, double inertiaOfOne, const Options& options);

struct Training {
    Points centroids;
    /// From 2 clusters on.
    std::vector<CountTrial> trials;
    /// Of the chosen number.
    double stability = 0;
    /// The windows passed through training steps.
    std::int64_t windowCount = 0;
};

/// Needs two windows for each cluster, and at least four.
Training train(Network& network, std::span<const WindowValues> windows, std::optional<int> clusters,
               std::uint64_t seed, const Options& options, const Job& job);

/// The fast mode's sample: evenly spread over the pairs of all sessions, and over their time.
std::vector<WindowValues> fastSampleOf(const StudyWindows& study, const Options& options);

WindowStarts startsOf(std::span<const WindowValues> windows);

/// The latent code of each window.
Points codesOf(const Network& network, std::span<const WindowValues> windows, const Job& job);

} // namespace murmr::paper
