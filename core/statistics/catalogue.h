#pragma once

#include "core/statistics/statistic.h"

// What allStatistics() lists. docs/statistics.md defines each table.

namespace murmr::stats {

StatisticResult profiles(const StatisticInput& input, const Job& job);
StatisticResult clusterCountEvidence(const StatisticInput& input, const Job& job);

} // namespace murmr::stats
