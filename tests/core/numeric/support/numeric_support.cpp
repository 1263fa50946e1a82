#include "tests/core/numeric/support/numeric_support.h"

#include "core/base/parallel.h"
#include "core/numeric/neighbours.h"

#include <hwy/targets.h>

#include <algorithm>
#include <numeric>
#include <random>

namespace murmr::test {
namespace {

Points aroundAxes(Points points, std::size_t clusters, double gap,
                  const std::function<double(std::size_t, std::size_t)>& offset) {
    for (std::size_t i = 0; i < points.size(); ++i) {
        for (std::size_t j = 0; j < points.dimensions(); ++j) {
            points[i][j] = static_cast<float>(offset(i, j) + (i % clusters == j ? gap : 0));
        }
    }
    return points;
}

} // namespace

Points formulaPoints(std::size_t count, std::size_t dimensions, std::size_t clusters, double gap) {
    return aroundAxes({count, dimensions}, clusters, gap,
                      [](std::size_t i, std::size_t j) { return std::sin(i * i % 1009 * (j + 1) + j); });
}

Labels formulaLabels(std::size_t count, std::size_t clusters) {
    Labels labels(count);
    std::ranges::transform(allIndices(count), labels.begin(), [=](std::size_t i) { return i % clusters; });
    return labels;
}

Points randomBlobs(std::size_t count, std::size_t dimensions, std::size_t clusters, double gap) {
    std::mt19937_64 random(count);
    std::normal_distribution<double> noise;
    return aroundAxes({count, dimensions}, clusters, gap,
                      [&](std::size_t, std::size_t) { return noise(random); });
}

std::vector<const float*> startsOf(const Points& points) {
    std::vector<const float*> starts(points.size());
    std::ranges::transform(allIndices(starts.size()), starts.begin(),
                           [&](std::size_t i) { return points[i].data(); });
    return starts;
}

double trustworthiness(const Points& original, const Points& map) {
    constexpr std::ptrdiff_t k = 15;
    const Indices judged = sampleIndices(map.size(), 2000, 0);
    const Neighbours onMap = nearestNeighbours(map, map.subset(judged), k + 1);
    std::vector<double> penalties(judged.size());
    parallelFor(judged.size(), [&](std::size_t q) {
        std::vector<float> distances(original.size());
        for (std::size_t i = 0; i < distances.size(); ++i) {
            distances[i] = squaredDistance(original[judged[q]], original[i]);
        }
        for (const Neighbour& neighbour : onMap.of(q)) {
            const auto rank = std::ranges::count_if(
                distances, [limit = distances[neighbour.index]](float d) { return d < limit; });
            penalties[q] += static_cast<double>(std::max<std::ptrdiff_t>(rank - k, 0));
        }
    });
    const double worst = k * (2 * static_cast<double>(map.size()) - 3 * k - 1) / 2;
    return 1 - std::reduce(penalties.begin(), penalties.end()) / static_cast<double>(judged.size()) / worst;
}

void forEachInstructionSet(const std::function<void()>& check) {
    for (const auto target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        check();
    }
    hwy::SetSupportedTargetsForTest(0);
}

} // namespace murmr::test
