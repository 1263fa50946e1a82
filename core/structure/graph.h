#pragma once

#include "core/base/unknown.h"

#include <algorithm>
#include <span>
#include <vector>

namespace murmr {

struct Edge {
    /// Unknown exactly where the coverage is 0.
    double weight = unknown;
    /// The share of the span that the edge was measured for.
    double coverage = 0;
};

/// One sociogram: a view of size × size edges, by source and then target. The diagonal has no coverage.
struct Graph {
    int size = 0;
    std::span<const Edge> edges;

    const Edge& edge(int source, int target) const { return edges[source * size + target]; }
    bool hasCoverage(int person) const {
        return std::ranges::any_of(edges.subspan(person * size, size),
                                   [](const Edge& out) { return out.coverage > 0; });
    }
};

/// The sociograms of one channel over several spans, in one block of memory.
struct GraphSeries {
    int size = 0;
    std::vector<Edge> edges;

    GraphSeries() = default;
    GraphSeries(int people, std::size_t spans) : size(people), edges(spans * people * people) {}

    std::size_t spanCount() const { return size > 0 ? edges.size() / (size * size) : 0; }
    Graph graph(std::size_t span) const {
        return {size, std::span(edges).subspan(span * size * size, size * size)};
    }
    Edge& edge(std::size_t span, int source, int target) {
        return edges[(span * size + source) * size + target];
    }
};

} // namespace murmr
