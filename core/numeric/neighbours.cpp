#include "core/numeric/neighbours.h"

#include "core/base/parallel.h"
#include "core/numeric/point_tile.h"

#include <algorithm>
#include <cmath>

namespace murmr {
namespace {

struct BoundingBox {
    std::vector<float> low;
    std::vector<float> high;

    BoundingBox(const Points& points, std::span<const std::size_t> indices)
        : low(points.dimensions(), HUGE_VALF), high(points.dimensions(), -HUGE_VALF) {
        for (const std::size_t index : indices) {
            const auto point = points[index];
            for (std::size_t d = 0; d < point.size(); ++d) {
                low[d] = std::min(low[d], point[d]);
                high[d] = std::max(high[d], point[d]);
            }
        }
    }

    std::size_t longestSide() const {
        return std::ranges::max(allIndices(low.size()), {}, [&](std::size_t d) { return high[d] - low[d]; });
    }

    float squaredGapTo(const BoundingBox& other) const {
        float sum = 0;
        for (std::size_t d = 0; d < low.size(); ++d) {
            const float gap = std::max({low[d] - other.high[d], other.low[d] - high[d], 0.0F});
            sum += gap * gap;
        }
        return sum;
    }
};

/// The leaves of a k-d tree, so that a tile holds points that lie together.
std::vector<PointTile> compactTiles(const Points& points) {
    Indices order = allIndices(points.size());
    std::vector<std::span<std::size_t>> pending{order};
    while (!pending.empty()) {
        const auto part = pending.back();
        pending.pop_back();
        if (part.size() > PointTile::capacity) {
            const std::size_t side = BoundingBox(points, part).longestSide();
            const std::size_t half = (part.size() / PointTile::capacity + 1) / 2 * PointTile::capacity;
            std::ranges::nth_element(part, part.begin() + half, {},
                                     [&](std::size_t i) { return points[i][side]; });
            pending.insert(pending.end(), {part.first(half), part.subspan(half)});
        }
    }
    return tilesOf(points, order);
}

/// `nearest` holds squared distances, in rising order.
void offerTile(const PointTile& tile, const PointTile::Row& distances, std::span<Neighbour> nearest) {
    for (std::size_t place = 0; place < tile.size(); ++place) {
        if (distances[place] < nearest.back().distance) {
            std::size_t rank = nearest.size() - 1;
            for (; rank > 0 && distances[place] < nearest[rank - 1].distance; --rank) {
                nearest[rank] = nearest[rank - 1];
            }
            nearest[rank] = {static_cast<std::uint32_t>(tile.indices()[place]), distances[place]};
        }
    }
}

} // namespace

Neighbours nearestNeighbours(const Points& points, const Points& queries, std::size_t count, const Job& job) {
    count = std::min(count, points.size());
    Neighbours found{count, std::vector(queries.size() * count, Neighbour{0, HUGE_VALF})};
    const auto tiles = compactTiles(points);
    std::vector<BoundingBox> boxes;
    boxes.reserve(tiles.size());
    for (const PointTile& tile : tiles) {
        boxes.emplace_back(points, tile.indices());
    }
    job.checkpoint();
    const auto batches = compactTiles(queries);
    parallelFor(batches.size(), job, [&](std::size_t batch) {
        const BoundingBox box(queries, batches[batch].indices());
        std::vector<std::pair<float, std::size_t>> byGap(tiles.size());
        for (std::size_t t = 0; t < tiles.size(); ++t) {
            byGap[t] = {box.squaredGapTo(boxes[t]), t};
        }
        std::ranges::sort(byGap);
        PointTile::Row distances{};
        for (const auto& [gap, t] : byGap) {
            for (const std::size_t query : batches[batch].indices()) {
                const auto nearest = std::span(found.entries).subspan(query * count, count);
                const float worst = nearest.back().distance;
                if (gap < worst && tiles[t].squaredDistances(queries[query], distances) < worst) {
                    offerTile(tiles[t], distances, nearest);
                }
            }
        }
    });
    for (Neighbour& neighbour : found.entries) {
        neighbour.distance = std::sqrt(neighbour.distance);
    }
    return found;
}

} // namespace murmr
