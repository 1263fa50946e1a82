#pragma once

#include "core/statistics/results.h"

// A run's patterns, as the statistics read them.

namespace murmr::stats {

/// Empty ones for a run without patterns.
const Patterns& patternsOf(const Run& run);

int clusterCount(const Run& run);
QStringList patternNames(const Run& run);
QStringList featureTitles(const Run& run);
/// For each pattern, a series without values in its name and colour.
std::vector<ChartSeries> patternSeries(const Run& run);

/// One pair's cluster in each window of its session, or noCluster.
struct Timeline {
    std::size_t session = 0;
    Pair pair;
    std::vector<std::int32_t> clusters;
};

/// By session and pair, and only those in which some window has a cluster.
std::vector<Timeline> timelinesOf(const Run& run);

} // namespace murmr::stats
