#include "core/statistics/mathematics/tree_shapley.h"

#include <bit>

namespace murmr::stats {
namespace {

/// The chance that a random order of `players` has one given set of `before` others ahead of a player.
double orderWeight(int before, int players) {
    double weight = 1.0 / players;
    for (int i = 1; i <= before; ++i) {
        weight *= static_cast<double>(i) / (players - i);
    }
    return weight;
}

/// One range's Shapley value for reaching its leaf. Features off the path change nothing, and so need not
/// take part. `passed` has a bit for each range that the point lies in.
double shareOfReaching(const std::vector<FeatureRange>& ranges, unsigned passed, int player) {
    const auto players = static_cast<int>(ranges.size());
    const unsigned self = 1U << player;
    double sum = 0;
    for (unsigned known = 0; known < 1U << players; ++known) {
        // Skips coalitions that hold the player, or a feature whose range the point misses. The latter make
        // the leaf unreachable with or without the player.
        if ((known & (self | ~passed)) != 0) {
            continue;
        }
        double chance = orderWeight(std::popcount(known), players);
        for (int other = 0; other < players; ++other) {
            chance *= ((known | self) & (1U << other)) != 0 ? 1 : ranges[other].passingShare;
        }
        sum += chance;
    }
    return sum * (((passed & self) != 0 ? 1 : 0) - ranges[player].passingShare);
}

} // namespace

std::vector<double> shapleyValues(const DecisionTree& tree, std::span<const float> point) {
    std::vector<double> values(tree.leaves.at(0).counts.size() * point.size());
    for (const TreeRegion& leaf : tree.leaves) {
        unsigned passed = 0;
        for (std::size_t i = 0; i < leaf.ranges.size(); ++i) {
            passed |= leaf.ranges[i].contains(point) ? 1U << i : 0;
        }
        for (int player = 0; const FeatureRange& range : leaf.ranges) {
            const double perCount = shareOfReaching(leaf.ranges, passed, player++) / leaf.size();
            for (std::size_t label = 0; label < leaf.counts.size(); ++label) {
                values[label * point.size() + range.feature] += perCount * leaf.counts[label];
            }
        }
    }
    return values;
}

} // namespace murmr::stats
