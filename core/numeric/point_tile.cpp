#include "core/numeric/point_tile.h"

#include <algorithm>
#include <limits>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/numeric/point_tile.cpp"
#include <hwy/foreach_target.h> // NOLINT(misc-header-include-cycle): Highway includes this file per target.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace murmr::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Row = PointTile::Row;
using Floats = hn::CappedTag<float, 16>;
constexpr Floats floats;
constexpr std::size_t lanes = hn::MaxLanes(floats);
/// Enough independent sums to keep the arithmetic units busy.
constexpr std::size_t chains = 8;
using Sums = std::array<hn::Vec<Floats>, chains>;

HWY_INLINE Sums squaresFrom(std::size_t first, const Row* coordinates, std::span<const float> point) {
    Sums sums{};
    for (std::size_t d = 0; d < point.size(); ++d) {
        const auto value = hn::Set(floats, point[d]);
#pragma GCC unroll 8
        for (std::size_t c = 0; c < chains; ++c) {
            const auto difference = hn::Sub(value, hn::Load(floats, &coordinates[d][first + c * lanes]));
            sums[c] = hn::MulAdd(difference, difference, sums[c]);
        }
    }
    return sums;
}

float storeSquares(const Row* coordinates, std::span<const float> point, Row& distances) {
    auto least = hn::Set(floats, std::numeric_limits<float>::max());
    for (std::size_t first = 0; first < PointTile::capacity; first += chains * lanes) {
        const Sums sums = squaresFrom(first, coordinates, point);
#pragma GCC unroll 8
        for (std::size_t c = 0; c < chains; ++c) {
            hn::Store(sums[c], floats, &distances[first + c * lanes]);
            least = hn::Min(least, sums[c]);
        }
    }
    return hn::GetLane(hn::MinOfLanes(floats, least));
}

float sumRoots(const Row* coordinates, std::span<const float> point, std::size_t count) {
    auto total = hn::Zero(floats);
    const auto end = hn::Set(floats, static_cast<float>(count));
    auto places = hn::Iota(floats, 0);
    for (std::size_t first = 0; first < count; first += chains * lanes) {
        const Sums sums = squaresFrom(first, coordinates, point);
#pragma GCC unroll 8
        for (std::size_t c = 0; c < chains; ++c) {
            total = hn::Add(total, hn::IfThenElseZero(hn::Lt(places, end), hn::Sqrt(sums[c])));
            places = hn::Add(places, hn::Set(floats, lanes));
        }
    }
    return hn::GetLane(hn::SumOfLanes(floats, total));
}

void storeNearest(const Row* coordinates, const Points& centres, Row& distances, std::int32_t* labels) {
    const hn::RebindToSigned<Floats> integers;
    for (std::size_t first = 0; first < PointTile::capacity; first += chains * lanes) {
        Sums least = squaresFrom(first, coordinates, centres[0]);
        Sums nearest{};
        for (std::size_t centre = 1; centre < centres.size(); ++centre) {
            const Sums sums = squaresFrom(first, coordinates, centres[centre]);
            const auto label = hn::Set(floats, static_cast<float>(centre));
#pragma GCC unroll 8
            for (std::size_t c = 0; c < chains; ++c) {
                nearest[c] = hn::IfThenElse(hn::Lt(sums[c], least[c]), label, nearest[c]);
                least[c] = hn::Min(sums[c], least[c]);
            }
        }
#pragma GCC unroll 8
        for (std::size_t c = 0; c < chains; ++c) {
            hn::Store(least[c], floats, &distances[first + c * lanes]);
            hn::StoreU(hn::ConvertTo(integers, nearest[c]), integers, labels + first + c * lanes);
        }
    }
}

} // namespace
} // namespace murmr::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace murmr {

HWY_EXPORT(storeSquares);
HWY_EXPORT(sumRoots);
HWY_EXPORT(storeNearest);

PointTile::PointTile(const Points& points, std::span<const std::size_t> indices)
    : m_indices(indices.begin(), indices.end()), m_coordinates(points.dimensions()) {
    for (std::size_t place = 0; place < capacity; ++place) {
        const auto point = points[indices[std::min(place, indices.size() - 1)]];
        for (std::size_t d = 0; d < point.size(); ++d) {
            m_coordinates[d][place] = point[d];
        }
    }
}

float PointTile::squaredDistances(std::span<const float> point, Row& distances) const {
    return HWY_DYNAMIC_DISPATCH(storeSquares)(m_coordinates.data(), point, distances);
}

float PointTile::distanceSum(std::span<const float> point) const {
    return HWY_DYNAMIC_DISPATCH(sumRoots)(m_coordinates.data(), point, size());
}

void PointTile::findNearest(const Points& centres, Row& distances,
                            std::array<std::int32_t, capacity>& labels) const {
    HWY_DYNAMIC_DISPATCH(storeNearest)(m_coordinates.data(), centres, distances, labels.data());
}

std::vector<PointTile> tilesOf(const Points& points, std::span<const std::size_t> indices) {
    std::vector<PointTile> tiles;
    for (std::size_t first = 0; first < indices.size(); first += PointTile::capacity) {
        tiles.emplace_back(points,
                           indices.subspan(first, std::min(PointTile::capacity, indices.size() - first)));
    }
    return tiles;
}

} // namespace murmr
#endif
