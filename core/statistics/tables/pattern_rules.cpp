#include "core/statistics/tables/pattern_rules.h"

namespace murmr::stats {
namespace {

/// The rules that predict `label`. One without a condition says nothing of it.
std::vector<PatternRule> rulesFor(const DecisionTree& tree, int label) {
    std::vector<PatternRule> found;
    for (const TreeRegion& region : tree.rules) {
        if (region.label() == label && !region.ranges.empty()) {
            found.push_back({label, region.ranges, region.size(), region.counts[label]});
        }
    }
    std::ranges::sort(found, std::greater(), [](const PatternRule& rule) {
        return std::pair(rule.hits - (rule.windows - rule.hits), rule.hits);
    });
    return found;
}

} // namespace

std::vector<PatternRule> patternRules(const TreeGrower& grower, const Labels& clusters, int clusterCount,
                                      const Job& job) {
    if (clusters.empty()) {
        return {};
    }
    const DecisionTree ofAll = grower.grow(clusters, clusterCount, ruleDepth, job);
    std::vector<PatternRule> all;
    for (int cluster = 0; cluster < clusterCount; ++cluster) {
        std::vector<PatternRule> found = rulesFor(ofAll, cluster);
        if (found.empty()) {
            Labels isMember(clusters.size());
            std::ranges::transform(clusters, isMember.begin(),
                                   [&](int other) { return other == cluster ? 1 : 0; });
            found = rulesFor(grower.grow(isMember, 2, ruleDepth, job), 1);
            for (PatternRule& rule : found) {
                rule.cluster = cluster;
                rule.isFromOwnTree = true;
            }
        }
        all.insert(all.end(), found.begin(), found.end());
    }
    return all;
}

QString ruleFormula(const PatternRule& rule, std::span<const Feature> features) {
    QStringList parts;
    for (const FeatureRange& range : rule.ranges) {
        for (const auto& [sign, threshold] : {std::pair(" > ", range.low), std::pair(" <= ", range.high)}) {
            if (std::isfinite(threshold)) {
                parts << featureKey(features[range.feature]) + sign + QString::number(threshold, 'g', 7);
            }
        }
    }
    return parts.join(" and ");
}

} // namespace murmr::stats
