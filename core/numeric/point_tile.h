#pragma once

#include "core/numeric/points.h"

#include <array>

namespace murmr {

/// A few hundred points stored coordinate by coordinate, so that they stay in the fastest cache while vector
/// instructions measure other points against all of them.
class PointTile {
public:
    static constexpr std::size_t capacity = 256;

    /// One number for each place in a tile.
    struct alignas(64) Row : std::array<float, capacity> {};

    PointTile(const Points& points, std::span<const std::size_t> indices);

    std::size_t size() const { return m_indices.size(); }
    /// Which point is at each place.
    const Indices& indices() const { return m_indices; }

    /// Returns the smallest. Places beyond size() repeat the last point.
    float squaredDistances(std::span<const float> point, Row& distances) const;
    float distanceSum(std::span<const float> point) const;
    /// For each place, the nearest of the centres and its squared distance. The first of equals wins.
    void findNearest(const Points& centres, Row& distances, std::array<std::int32_t, capacity>& labels) const;

private:
    Indices m_indices;
    std::vector<Row> m_coordinates;
};

/// These points in this order, in full tiles but for the last.
std::vector<PointTile> tilesOf(const Points& points, std::span<const std::size_t> indices);

} // namespace murmr
