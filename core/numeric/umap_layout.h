#pragma once

#include "core/base/job.h"
#include "core/numeric/points.h"

namespace murmr {

struct UmapEdge {
    std::uint32_t target = 0;
    float weight = 0;
};

/// Each point's edges. It is symmetric, and every point has an edge with weight.
using UmapGraph = std::vector<std::vector<UmapEdge>>;

/// UMAP's stochastic gradient descent in three dimensions. In an epoch every point moves against where the
/// others were before it, so that points can share vector lanes and threads in any order.
Points optimiseLayout(const UmapGraph& graph, const Points& start, int epochs, std::uint64_t seed,
                      const Job& job);

} // namespace murmr
