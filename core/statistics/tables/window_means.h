#pragma once

#include "core/numeric/points.h"
#include "core/statistics/tables/statistic.h"

namespace murmr::stats {

/// The windows that have a cluster, in the run's order.
struct WindowMeans {
    /// The mean z-score of each of Patterns::features, as in Pattern::profile. It is 0 where none is known.
    Points points;
    Labels clusters;
    /// Indices into Run::sessions.
    Indices sessions;
};

/// Reads each recording once.
WindowMeans windowMeansOf(const StatisticInput& input, const Job& job);

} // namespace murmr::stats
