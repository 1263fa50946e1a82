#pragma once

#include "core/statistics/mathematics/decision_tree.h"
#include "core/statistics/tables/window_means.h"

namespace murmr::stats {

inline constexpr int ruleDepth = 3;

struct PatternRule {
    int cluster = 0;
    std::vector<FeatureRange> ranges;
    /// The windows that meet it, and those of them that are in the pattern.
    double windows = 0;
    double hits = 0;
    /// It comes from a one-vs-rest tree, since the multiclass tree never predicts this pattern.
    bool isFromOwnTree = false;
};

/// By cluster, and then by falling hits less misses. A pattern may have none.
std::vector<PatternRule> patternRules(const TreeGrower& grower, const Labels& clusters, int clusterCount,
                                      const Job& job);

/// As `entropy_speaking > 0.4125 and dist_mean <= -0.25`, whatever the locale.
QString ruleFormula(const PatternRule& rule, std::span<const Feature> features);

} // namespace murmr::stats
