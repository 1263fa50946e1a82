#include "core/numeric/points.h"

#include <algorithm>
#include <iterator>
#include <numeric>
#include <random>

namespace murmr {

Points::Points(std::size_t count, std::size_t dimensions)
    : m_count(count), m_dimensions(dimensions), m_values(count * dimensions) {}

Points::Points(std::size_t dimensions, std::span<const float> values)
    : m_count(values.size() / dimensions), m_dimensions(dimensions), m_values(values.begin(), values.end()) {}

Points Points::subset(std::span<const std::size_t> indices) const {
    Points result(indices.size(), m_dimensions);
    for (std::size_t i = 0; i < indices.size(); ++i) {
        std::ranges::copy((*this)[indices[i]], result[i].begin());
    }
    return result;
}

Points Points::columns(std::span<const std::size_t> coordinates) const {
    Points result(m_count, coordinates.size());
    for (std::size_t i = 0; i < m_count; ++i) {
        std::ranges::transform(coordinates, result[i].begin(), [&](std::size_t d) { return (*this)[i][d]; });
    }
    return result;
}

float squaredDistance(std::span<const float> first, std::span<const float> second) {
    return std::transform_reduce(first.begin(), first.end(), second.begin(), 0.0F, std::plus(),
                                 [](float a, float b) { return (a - b) * (a - b); });
}

Indices allIndices(std::size_t count) {
    Indices indices(count);
    std::iota(indices.begin(), indices.end(), 0);
    return indices;
}

Indices evenIndices(std::size_t count, std::size_t most) {
    Indices indices = allIndices(std::min(count, most));
    for (std::size_t& index : indices) {
        index = index * count / indices.size();
    }
    return indices;
}

Indices sampleIndices(std::size_t count, std::size_t most, std::uint64_t seed) {
    Indices sample;
    std::ranges::sample(allIndices(count), std::back_inserter(sample), static_cast<std::ptrdiff_t>(most),
                        std::mt19937_64(seed));
    return sample;
}

std::vector<Indices> membersOf(const Labels& labels) {
    std::vector<Indices> members(labels.empty() ? 0 : std::ranges::max(labels) + 1);
    for (std::size_t i = 0; i < labels.size(); ++i) {
        members[labels[i]].push_back(i);
    }
    return members;
}

Labels numberedBySize(const Labels& labels) {
    auto members = membersOf(labels);
    std::ranges::stable_sort(members, std::greater(), &Indices::size);
    Labels numbered(labels.size());
    for (std::size_t label = 0; label < members.size(); ++label) {
        for (const std::size_t member : members[label]) {
            numbered[member] = static_cast<std::int32_t>(label);
        }
    }
    return numbered;
}

Points meansOf(const Points& points, const Labels& labels) {
    const auto members = membersOf(labels);
    Points means(members.size(), points.dimensions());
    for (std::size_t label = 0; label < members.size(); ++label) {
        std::vector<double> sums(points.dimensions());
        for (const std::size_t member : members[label]) {
            std::ranges::transform(sums, points[member], sums.begin(), std::plus());
        }
        const double count = std::max<double>(members[label].size(), 1);
        std::ranges::transform(sums, means[label].begin(), [&](double sum) { return sum / count; });
    }
    return means;
}

} // namespace murmr
