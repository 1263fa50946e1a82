#pragma once

#include "core/structure/graph.h"

namespace murmr {

struct Subgroups {
    /// The people with coverage, each in one subgroup, in rising order. There is one subgroup where no split
    /// beats the whole group, and none for a graph without edges.
    std::vector<std::vector<int>> members;
    /// Weighted and directed, as networkx defines it. The whole group has 0.
    double modularity = unknown;
};

/// The split of highest modularity. Where several are as good, people stay together only if they do in all
/// of them, so that their order never matters. It is exact for up to 12 people with edges; in larger groups
/// the closest people are joined first.
Subgroups findSubgroups(Graph graph);

} // namespace murmr
