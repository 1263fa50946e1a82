#pragma once

#include "core/temporal/patterns.h"
#include "core/temporal/window_sample.h"

namespace murmr {

/// The clusters that the network's joint training starts from, and with them k.
struct FirstClusters {
    /// For each window of the sample, without gaps. There may be fewer clusters than were asked for.
    Labels labels;
    std::vector<ClusterCountEvidence> evidence;
    /// That of the chosen k.
    double stability = unknown;
    /// The least confusion at any k.
    double leastConfusion = unknown;
    /// None where the clusters do not last, so that a window's neighbours say nothing about it.
    ContextScope scope = ContextScope::None;
};

/// Takes k from the settings or else from the evidence, and never more than `clusterLimit`, which is 2 or
/// more.
FirstClusters firstClusters(const WindowSample& sample, const Settings& settings, int clusterLimit,
                            const Job& job);

} // namespace murmr
