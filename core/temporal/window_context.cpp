#include "core/temporal/window_context.h"

#include "core/base/parallel.h"

#include <cmath>
#include <numeric>

namespace murmr {
namespace {

/// The chance that is left to a cluster which no window nearby has.
constexpr float chanceOfException = 0.05F;

void addChances(std::span<float> sum, std::span<const float> chances) {
    std::ranges::transform(sum, chances, sum.begin(), std::plus());
}

void normalise(std::span<float> chances) {
    const float sum = std::reduce(chances.begin(), chances.end());
    std::ranges::transform(chances, chances.begin(), [=](float x) { return sum > 0 ? x / sum : 0; });
}

Points votesOfOwnPair(const Points& chances, const WindowContext& context) {
    Points votes(chances.size(), chances.dimensions());
    for (std::size_t i = 0; i < chances.size(); ++i) {
        for (std::size_t later = i + 1;
             later < chances.size() && context.tracks[later] == context.tracks[i] &&
             context.moments[later] - context.moments[i] <= context.reach;
             ++later) {
            addChances(votes[i], chances[later]);
            addChances(votes[later], chances[i]);
        }
        normalise(votes[i]);
    }
    return votes;
}

/// By moment.
Points votesOfGroup(const Points& chances, const WindowContext& context) {
    const Points means = meansOf(chances, context.moments);
    Points votes(means.size(), means.dimensions());
    const auto count = static_cast<std::int32_t>(means.size());
    for (std::int32_t moment = 0; moment < count; ++moment) {
        for (std::int32_t other = std::max(0, moment - context.reach);
             other <= std::min(count - 1, moment + context.reach); ++other) {
            addChances(votes[moment], means[other]);
        }
        normalise(votes[moment]);
    }
    return votes;
}

Points weighedWithContext(const Points& own, const Points& beliefs, const WindowContext& context,
                          ContextScope scope) {
    Points result = votesOfOwnPair(beliefs, context);
    const Points group = scope == ContextScope::Group ? votesOfGroup(beliefs, context) : Points();
    for (std::size_t i = 0; i < own.size(); ++i) {
        if (scope == ContextScope::Group) {
            addChances(result[i], group[context.moments[i]]);
            normalise(result[i]);
        }
        std::ranges::transform(result[i], own[i], result[i].begin(),
                               [](float vote, float chance) { return (vote + chanceOfException) * chance; });
        normalise(result[i]);
    }
    return result;
}

} // namespace

Points chancesOf(const Points& points, const Points& centres, float variance) {
    Points chances(points.size(), centres.size());
    parallelFor(points.size(), [&](std::size_t i) {
        const auto row = chances[i];
        for (std::size_t c = 0; c < centres.size(); ++c) {
            row[c] = -squaredDistance(points[i], centres[c]) / (2 * variance);
        }
        std::ranges::transform(row, row.begin(),
                               [most = std::ranges::max(row)](float x) { return std::exp(x - most); });
        normalise(row);
    });
    return chances;
}

Labels settledByContext(const Points& chances, const WindowContext& context, ContextScope scope) {
    // Later rounds hear the neighbours as their own context has settled them.
    constexpr int rounds = 3;
    Points beliefs = chances;
    for (int round = 0; round < rounds && scope != ContextScope::None; ++round) {
        beliefs = weighedWithContext(chances, beliefs, context, scope);
    }
    Labels labels(chances.size());
    for (std::size_t i = 0; i < labels.size(); ++i) {
        labels[i] = static_cast<std::int32_t>(std::ranges::max_element(beliefs[i]) - beliefs[i].begin());
    }
    return labels;
}

} // namespace murmr
