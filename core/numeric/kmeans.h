#pragma once

#include "core/base/job.h"
#include "core/numeric/points.h"

namespace murmr {

/// Each point has the label of its nearest centre. A centre may be left without points, as when there are
/// fewer distinct points than centres.
struct Clustering {
    Points centres;
    Labels labels;
    /// The sum of the squared distances to those centres.
    double inertia = 0;
};

struct KMeansOptions {
    int clusters = 2;
    int restarts = 20;
    std::uint64_t seed = 0;
};

struct KMeansResult {
    /// The run with the least inertia.
    Clustering best;
    /// Its mean adjusted Rand index with the other runs; 1 for a single run.
    double stability = 1;
};

/// Lloyd's algorithm from greedy k-means++ starts. Needs at least one point.
KMeansResult kMeans(const Points& points, const KMeansOptions& options, const Job& job = Job());

/// Lloyd's algorithm from these centres, which keep their numbers.
Clustering kMeansFrom(const Points& points, Points centres);

/// Labels the points without moving the centres.
Clustering assignToNearest(const Points& points, Points centres);

} // namespace murmr
