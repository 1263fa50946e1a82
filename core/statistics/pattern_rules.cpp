#include "core/statistics/pattern_rules.h"

#include "core/base/language.h"
#include "core/base/text.h"

#include <QLocale>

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

QString thresholdText(double threshold) {
    // Adding 0 turns −0 into 0.
    return QLocale().toString(std::round(threshold * 100) / 100 + 0.0, 'f', 2).replace('-', QChar(0x2212));
}

QString rangeText(const FeatureRange& range, Feature feature) {
    const QString title = midSentence(featureTitle(feature));
    // A threshold well on the far side of the usual level only rules out the other extreme.
    constexpr double aboutUsual = 0.1;
    if (std::isinf(range.high)) {
        return (range.low > -aboutUsual ? Text::tr("%1 high (z > %2)") : Text::tr("%1 not low (z > %2)"))
            .arg(title, thresholdText(range.low));
    }
    if (std::isinf(range.low)) {
        return (range.high < aboutUsual ? Text::tr("%1 low (z ≤ %2)") : Text::tr("%1 not high (z ≤ %2)"))
            .arg(title, thresholdText(range.high));
    }
    return Text::tr("%1 in between (z from %2 to %3)")
        .arg(title, thresholdText(range.low), thresholdText(range.high));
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

QString ruleSentence(const PatternRule& rule, std::span<const Feature> features) {
    QStringList parts;
    for (const FeatureRange& range : rule.ranges) {
        parts << rangeText(range, features[range.feature]);
    }
    const QString last = parts.takeLast();
    return Text::tr("Likely with %1.")
        .arg(parts.isEmpty() ? last : Text::tr("%1 and %2").arg(parts.join(", "), last));
}

} // namespace murmr::stats
