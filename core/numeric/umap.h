#pragma once

#include "core/base/job.h"
#include "core/numeric/points.h"

namespace murmr {

struct UmapOptions {
    /// Counts the point itself.
    std::size_t neighbours = 15;
    /// More points than this are laid out from a sample, and the others are placed among their neighbours.
    std::size_t mostFitted = 80'000;
    std::uint64_t seed = 0;
};

/// UMAP to three dimensions, with min_dist 0.1, for any number of points. The result depends on the seed,
/// and not on the threads.
Points umap(const Points& points, const UmapOptions& options, const Job& job = Job());

} // namespace murmr
