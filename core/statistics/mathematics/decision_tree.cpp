#include "core/statistics/mathematics/decision_tree.h"

#include "core/base/parallel.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace murmr::stats {
namespace {

/// Values closer than this are one value, as in scikit-learn.
constexpr double smallestSplitGap = 1e-7;

struct Split {
    /// Σ count² / size over both sides and all classes, which rises as Gini impurity falls. 0 for no split.
    double purity = 0;
    std::size_t feature = 0;
    double threshold = 0;
    std::vector<double> leftCounts;
};

/// The root is 1, and the children of n are 2n and 2n + 1.
using NodeNumber = std::uint64_t;

/// A node that is yet to be split. Its labels are negative for the points outside it.
struct OpenNode {
    TreeRegion region;
    Labels labels;
    NodeNumber number = 1;
};

Split bestSplit(const Points& points, std::size_t feature, const Indices& order, const OpenNode& node) {
    const std::vector<double>& counts = node.region.counts;
    const double size = node.region.size();
    std::vector<double> left(counts.size());
    double leftSize = 0;
    double leftSquares = 0;
    double rightSquares = std::transform_reduce(counts.begin(), counts.end(), counts.begin(), 0.0);
    double previous = std::numeric_limits<double>::infinity();
    Split best;
    for (const std::size_t index : order) {
        const std::int32_t label = node.labels[index];
        if (label < 0) {
            continue;
        }
        const double value = points[index][feature];
        if (value > previous + smallestSplitGap) {
            const double purity = leftSquares / leftSize + rightSquares / (size - leftSize);
            if (purity > best.purity) {
                best.purity = purity;
                best.threshold = std::midpoint(previous, value);
                best.leftCounts = left;
            }
        }
        leftSquares += 2 * left[label] + 1;
        rightSquares -= 2 * (counts[label] - left[label]) - 1;
        left[label] += 1;
        leftSize += 1;
        previous = value;
    }
    best.feature = feature;
    return best;
}

OpenNode childOf(OpenNode node, const Split& split, bool isLeft, const Points& points) {
    TreeRegion& region = node.region;
    const double parentSize = region.size();
    std::ranges::transform(region.counts, split.leftCounts, region.counts.begin(),
                           [&](double all, double left) { return isLeft ? left : all - left; });
    auto range = std::ranges::find(region.ranges, split.feature, &FeatureRange::feature);
    if (range == region.ranges.end()) {
        range = region.ranges.insert(range, {split.feature});
    }
    (isLeft ? range->high : range->low) = split.threshold;
    range->passingShare *= region.size() / parentSize;
    for (std::size_t i = 0; i < points.size(); ++i) {
        node.labels[i] = range->contains(points[i]) ? node.labels[i] : -1;
    }
    node.number = 2 * node.number + (isLeft ? 0 : 1);
    return node;
}

/// Prunes, from the leaves up, each split whose sides predict the same class.
std::vector<TreeRegion> fewestRules(std::map<NodeNumber, TreeRegion> nodes) {
    const auto isLeaf = [&](NodeNumber number) {
        return nodes.contains(number) && !nodes.contains(2 * number);
    };
    for (NodeNumber left = nodes.rbegin()->first / 2 * 2; left > 0; left -= 2) {
        if (isLeaf(left) && isLeaf(left + 1) && nodes[left].label() == nodes[left + 1].label()) {
            nodes.erase(left);
            nodes.erase(left + 1);
        }
    }
    std::vector<TreeRegion> rules;
    for (const auto& [number, region] : nodes) {
        if (isLeaf(number)) {
            rules.push_back(region);
        }
    }
    return rules;
}

} // namespace

bool TreeRegion::contains(std::span<const float> point) const {
    return std::ranges::all_of(ranges, [&](const FeatureRange& range) { return range.contains(point); });
}

double TreeRegion::size() const {
    return std::reduce(counts.begin(), counts.end());
}

std::int32_t TreeRegion::label() const {
    return static_cast<std::int32_t>(std::ranges::max_element(counts) - counts.begin());
}

std::int32_t DecisionTree::predict(std::span<const float> point) const {
    return std::ranges::find_if(rules, [&](const TreeRegion& rule) { return rule.contains(point); })->label();
}

TreeGrower::TreeGrower(const Points& points, const Job& job)
    : m_points(points), m_orders(points.dimensions()) {
    parallelFor(m_orders.size(), job, [&](std::size_t feature) {
        const Points column = points.columns(Indices{feature});
        m_orders[feature] = allIndices(points.size());
        std::ranges::sort(m_orders[feature], {},
                          [values = column.values()](std::size_t i) { return values[i]; });
    });
}

DecisionTree TreeGrower::grow(const Labels& labels, int classCount, int depth, const Job& job) const {
    std::vector<OpenNode> open{{{{}, std::vector<double>(classCount)}, labels}};
    for (const std::int32_t label : labels) {
        if (label >= 0) {
            open[0].region.counts[label] += 1;
        }
    }
    DecisionTree tree;
    std::map<NodeNumber, TreeRegion> nodes;
    while (!open.empty()) {
        const OpenNode node = std::move(open.back());
        open.pop_back();
        nodes[node.number] = node.region;
        const bool isPure = node.region.counts[node.region.label()] == node.region.size();
        std::vector<Split> splits(node.number >> depth > 0 || isPure ? 0 : m_orders.size());
        parallelFor(splits.size(), job.silent(), [&](std::size_t feature) {
            splits[feature] = bestSplit(m_points, feature, m_orders[feature], node);
        });
        const auto best = std::ranges::max_element(splits, {}, &Split::purity);
        if (best != splits.end() && best->purity > 0) {
            open.push_back(childOf(node, *best, false, m_points));
            open.push_back(childOf(node, *best, true, m_points));
        } else {
            tree.leaves.push_back(node.region);
        }
    }
    tree.rules = fewestRules(std::move(nodes));
    return tree;
}

} // namespace murmr::stats
