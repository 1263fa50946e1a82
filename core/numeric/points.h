#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace murmr {

using Indices = std::vector<std::size_t>;

/// A cluster number from 0 for each point.
using Labels = std::vector<std::int32_t>;

/// Points with the same number of coordinates, one after another.
class Points {
public:
    Points() = default;
    /// All at the origin.
    Points(std::size_t count, std::size_t dimensions);
    Points(std::size_t dimensions, std::span<const float> values);

    std::size_t size() const { return m_count; }
    std::size_t dimensions() const { return m_dimensions; }
    std::span<float> values() { return m_values; }
    std::span<const float> values() const { return m_values; }
    std::span<float> operator[](std::size_t index) {
        return values().subspan(index * m_dimensions, m_dimensions);
    }
    std::span<const float> operator[](std::size_t index) const {
        return values().subspan(index * m_dimensions, m_dimensions);
    }

    Points subset(std::span<const std::size_t> indices) const;
    /// The same points with only these coordinates.
    Points columns(std::span<const std::size_t> coordinates) const;

    bool operator==(const Points&) const = default;

private:
    std::size_t m_count = 0;
    std::size_t m_dimensions = 0;
    std::vector<float> m_values;
};

float squaredDistance(std::span<const float> first, std::span<const float> second);

/// 0 … count − 1.
Indices allIndices(std::size_t count);

/// At most `most` of the indices below `count`, drawn at random, in rising order.
Indices sampleIndices(std::size_t count, std::size_t most, std::uint64_t seed);

/// At most `most` of the indices below `count`, evenly spaced from 0 on.
Indices evenIndices(std::size_t count, std::size_t most);

template <typename Value>
std::vector<Value> subsetOf(const std::vector<Value>& values, std::span<const std::size_t> indices) {
    std::vector<Value> subset;
    subset.reserve(indices.size());
    for (const std::size_t index : indices) {
        subset.push_back(values[index]);
    }
    return subset;
}

/// The points of each label, up to the largest one.
std::vector<Indices> membersOf(const Labels& labels);

/// The same partition, numbered from 0 without gaps by falling size. Equals keep their order.
Labels numberedBySize(const Labels& labels);

/// The mean point of each label, up to the largest one. A label without points gets the origin.
Points meansOf(const Points& points, const Labels& labels);

} // namespace murmr
