#pragma once

#include "core/numeric/points.h"
#include "core/statistics/statistic.h"

namespace murmr::stats {

/// The windows that have a cluster, in the run's order.
struct WindowMeans {
    /// The mean z-score of each of Patterns::features. It is 0, the pair's usual level, where none is known.
    Points points;
    Labels clusters;
    /// Indices into Run::sessions.
    Indices sessions;
};

/// Reads each recording once.
WindowMeans windowMeansOf(const StatisticInput& input, const Job& job);

} // namespace murmr::stats
