#include "core/numeric/unknown_values.h"

#include "core/base/unknown.h"
#include "core/numeric/neighbours.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace murmr {
namespace {

template <typename Number>
MeanSd meanSdOfEvery(std::span<const Number> values, std::size_t stride) {
    MeanSd meanSd;
    // Shifting by a value of the series makes the one-pass variance as accurate as a two-pass one.
    double origin = unknown;
    double sum = 0;
    double squares = 0;
    for (std::size_t i = 0; i < values.size(); i += stride) {
        if (isKnown(values[i])) {
            if (meanSd.count++ == 0) {
                origin = values[i];
            }
            sum += values[i] - origin;
            squares += (values[i] - origin) * (values[i] - origin);
        }
    }
    const auto count = static_cast<double>(meanSd.count);
    meanSd.mean = origin + sum / count;
    meanSd.deviation = std::sqrt(std::max((squares - sum * sum / count) / count, 0.0));
    return meanSd;
}

/// The points with gaps, by which coordinates they lack.
std::map<Indices, Indices> groupedByGaps(const Points& points) {
    std::map<Indices, Indices> groups;
    for (std::size_t i = 0; i < points.size(); ++i) {
        Indices gaps;
        for (std::size_t d = 0; d < points.dimensions(); ++d) {
            if (!isKnown(points[i][d])) {
                gaps.push_back(d);
            }
        }
        if (!gaps.empty()) {
            groups[gaps].push_back(i);
        }
    }
    return groups;
}

/// Fills the first of the gaps for certain, and the others where the donor knows them.
void fillGroup(Points& points, const Points& donors, const Indices& gaps, const Indices& group) {
    Indices known;
    std::ranges::set_difference(allIndices(points.dimensions()), gaps, std::back_inserter(known));
    Indices able = allIndices(donors.size());
    std::erase_if(able, [&](std::size_t donor) { return !isKnown(donors[donor][gaps[0]]); });
    able = subsetOf(able, sampleIndices(able.size(), 2048, 0));
    Points candidates = donors.subset(able).columns(known);
    std::ranges::replace_if(candidates.values(), [](float value) { return !isKnown(value); }, 0);
    const Neighbours nearest = nearestNeighbours(candidates, points.subset(group).columns(known), 1);
    for (std::size_t i = 0; i < group.size(); ++i) {
        for (const std::size_t gap : gaps) {
            points[group[i]][gap] = donors[able[nearest.entries[i].index]][gap];
        }
    }
}

} // namespace

MeanSd meanSdOf(std::span<const float> values, std::size_t stride) {
    return meanSdOfEvery(values, stride);
}

MeanSd meanSdOf(std::span<const double> values) {
    return meanSdOfEvery(values, 1);
}

MeanSd pooled(const MeanSd& first, const MeanSd& second) {
    if (first.count == 0 || second.count == 0) {
        return first.count == 0 ? second : first;
    }
    const std::size_t count = first.count + second.count;
    const double share = static_cast<double>(second.count) / static_cast<double>(count);
    const double gap = second.mean - first.mean;
    return {count, first.mean + share * gap,
            std::sqrt((1 - share) * first.deviation * first.deviation +
                      share * second.deviation * second.deviation + share * (1 - share) * gap * gap)};
}

Points standardised(Points points, float limit) {
    for (std::size_t d = 0; d < points.dimensions() && points.size() > 0; ++d) {
        const MeanSd meanSd = meanSdOf(points.values().subspan(d), points.dimensions());
        const ZScore zScore(meanSd);
        for (std::size_t i = 0; i < points.size(); ++i) {
            points[i][d] = meanSd.count == 0 ? 0 : std::clamp(zScore(points[i][d]), -limit, limit);
        }
    }
    return points;
}

Points filledFromNeighbours(Points points) {
    const Points donors = points;
    for (auto groups = groupedByGaps(points); !groups.empty(); groups = groupedByGaps(points)) {
        for (const auto& [gaps, group] : groups) {
            fillGroup(points, donors, gaps, group);
        }
    }
    return points;
}

} // namespace murmr
