#pragma once

#include "core/numeric/points.h"
#include "core/statistics/tables/results.h"

// A run's patterns, as the statistics read them.

namespace murmr::stats {

/// Empty ones for a run without patterns.
const Patterns& patternsOf(const Run& run);

int clusterCount(const Run& run);
QStringList patternNames(const Run& run);
QStringList featureTitles(const Run& run);
/// For each pattern, a series without values in its name and colour.
std::vector<ChartSeries> patternSeries(const Run& run);

/// By session and then cluster, among the session's windows that have one.
std::vector<std::vector<double>> patternSharesBySession(const Run& run);

/// Two neighbouring windows that both have a cluster, which may be the same one.
struct Step {
    /// The later one.
    std::size_t window = 0;
    std::int32_t from = 0;
    std::int32_t to = 0;
};

/// One pair's cluster in each window of its session, or noCluster.
struct Timeline {
    std::size_t session = 0;
    Pair pair;
    Labels clusters;

    std::vector<Step> steps() const;
};

/// By session and pair, and only those in which some window has a cluster.
std::vector<Timeline> timelinesOf(const Run& run);

} // namespace murmr::stats
