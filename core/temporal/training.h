#pragma once

#include "core/temporal/network/network.h"
#include "core/temporal/window_sample.h"

namespace murmr {

WindowStarts startsOf(std::span<const WindowValues> windows);

/// The latent code of each window.
Points codesOf(const Network& network, std::span<const WindowValues> windows, const Job& job);

struct Training {
    Points centroids;
    /// The windows passed through training steps.
    std::int64_t windowCount = 0;
};

/// Trains on the reconstruction loss, then on the joint loss towards the clusters of `start`.
Training train(Network& network, const WindowSample& sample, const Labels& start, std::uint64_t seed,
               const Job& job, double clusterWeight = usualClusterWeight);

} // namespace murmr
