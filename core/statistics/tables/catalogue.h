#pragma once

#include "core/statistics/tables/statistic.h"

// What allStatistics() lists. docs/statistics.md defines each table.

namespace murmr::stats {

StatisticResult variation(const StatisticInput& input, const Job& job);
StatisticResult screening(const StatisticInput& input, const Job& job);
StatisticResult tierCounts(const StatisticInput& input, const Job& job);
StatisticResult subgroups(const StatisticInput& input, const Job& job);
StatisticResult loadings(const StatisticInput& input, const Job& job);
StatisticResult ablation(const StatisticInput& input, const Job& job);
StatisticResult sensitivity(const StatisticInput& input, const Job& job);
StatisticResult conditions(const StatisticInput& input, const Job& job);

StatisticResult profiles(const StatisticInput& input, const Job& job);
StatisticResult clusterCountEvidence(const StatisticInput& input, const Job& job);
StatisticResult pruning(const StatisticInput& input, const Job& job);
StatisticResult modelSearch(const StatisticInput& input, const Job& job);
StatisticResult methodAgreement(const StatisticInput& input, const Job& job);
StatisticResult rules(const StatisticInput& input, const Job& job);
StatisticResult shapley(const StatisticInput& input, const Job& job);
StatisticResult generality(const StatisticInput& input, const Job& job);
StatisticResult association(const StatisticInput& input, const Job& job);
StatisticResult transitions(const StatisticInput& input, const Job& job);
StatisticResult dwell(const StatisticInput& input, const Job& job);
StatisticResult transitionChange(const StatisticInput& input, const Job& job);
StatisticResult laggedCorrelation(const StatisticInput& input, const Job& job);

} // namespace murmr::stats
