#pragma once

#include "core/base/job.h"
#include "core/numeric/points.h"

namespace murmr {

struct Neighbour {
    std::uint32_t index = 0;
    float distance = 0;
};

/// The same number of neighbours for each query, nearest first.
struct Neighbours {
    std::size_t perPoint = 0;
    std::vector<Neighbour> entries;

    std::span<const Neighbour> of(std::size_t query) const {
        return std::span(entries).subspan(query * perPoint, perPoint);
    }
};

/// The exact nearest `count` of the points for each query, or all points where there are fewer.
/// A query that is itself among the points finds itself, or its copies, first.
Neighbours nearestNeighbours(const Points& points, const Points& queries, std::size_t count,
                             const Job& job = Job());

} // namespace murmr
