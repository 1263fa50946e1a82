#include "core/temporal/paper/window_context.h"

#include "core/base/parallel.h"
#include "core/numeric/kmeans.h"
#include "core/numeric/probabilities.h"

#include <cmath>
#include <numeric>

namespace murmr::paper {
namespace {

/// The probability that is left to a cluster which no window nearby has.
constexpr float probabilityOfException = 0.05F;

/// Version 0.1.0 set its centroids 2 apart, so a code on one of them has odds of 55 to 1 against another.
constexpr float codeVariance = 0.5F;

/// Where windows lie in time. They are ordered by pair, and within one by start.
struct WindowContext {
    explicit WindowContext(const StudyWindows& study)
        : reach(static_cast<std::int32_t>(study.settings.window / 2 / study.settings.stride)) {
        Labels firstStarts(study.series.size() + 1);
        for (const WindowPlace& place : study.places) {
            firstStarts[place.session + 1] =
                std::max(firstStarts[place.session + 1], place.window + 1 + reach);
        }
        std::partial_sum(firstStarts.begin(), firstStarts.end(), firstStarts.begin());
        for (const WindowPlace& place : study.places) {
            pairs.emplace_back(place.session, place.pair);
            starts.push_back(firstStarts[place.session] + place.window);
        }
    }

    /// The strides in half a window.
    std::int32_t reach;
    std::vector<std::pair<std::int32_t, std::int32_t>> pairs;
    /// In strides. Those of different sessions are more than `reach` apart.
    Labels starts;
};

void addProbabilities(std::span<float> sum, std::span<const float> probabilities) {
    std::ranges::transform(sum, probabilities, sum.begin(), std::plus());
}

Points votesOfOwnPair(const Points& probabilities, const WindowContext& context) {
    Points votes(probabilities.size(), probabilities.dimensions());
    for (std::size_t i = 0; i < probabilities.size(); ++i) {
        for (std::size_t later = i + 1;
             later < probabilities.size() && context.pairs[later] == context.pairs[i] &&
             context.starts[later] - context.starts[i] <= context.reach;
             ++later) {
            addProbabilities(votes[i], probabilities[later]);
            addProbabilities(votes[later], probabilities[i]);
        }
        scaleToProbabilities(votes[i]);
    }
    return votes;
}

/// By start.
Points votesOfGroup(const Points& probabilities, const WindowContext& context) {
    const Points means = meansOf(probabilities, context.starts);
    Points votes(means.size(), means.dimensions());
    const auto count = static_cast<std::int32_t>(means.size());
    for (std::int32_t start = 0; start < count; ++start) {
        for (std::int32_t other = std::max(0, start - context.reach);
             other <= std::min(count - 1, start + context.reach); ++other) {
            addProbabilities(votes[start], means[other]);
        }
        scaleToProbabilities(votes[start]);
    }
    return votes;
}

Points weighedWithContext(const Points& own, const Points& beliefs, const WindowContext& context,
                          ContextScope scope) {
    Points result = votesOfOwnPair(beliefs, context);
    const Points group = scope == ContextScope::Group ? votesOfGroup(beliefs, context) : Points();
    for (std::size_t i = 0; i < own.size(); ++i) {
        if (scope == ContextScope::Group) {
            addProbabilities(result[i], group[context.starts[i]]);
            scaleToProbabilities(result[i]);
        }
        std::ranges::transform(result[i], own[i], result[i].begin(), [](float vote, float probability) {
            return (vote + probabilityOfException) * probability;
        });
        scaleToProbabilities(result[i]);
    }
    return result;
}

Points probabilitiesOf(const Points& points, const Points& centres) {
    Points probabilities(points.size(), centres.size());
    parallelFor(points.size(), [&](std::size_t i) {
        const auto row = probabilities[i];
        for (std::size_t c = 0; c < centres.size(); ++c) {
            row[c] = -squaredDistance(points[i], centres[c]) / (2 * codeVariance);
        }
        std::ranges::transform(row, row.begin(),
                               [most = std::ranges::max(row)](float x) { return std::exp(x - most); });
        scaleToProbabilities(row);
    });
    return probabilities;
}

} // namespace

Labels clustersOf(const StudyWindows& study, const Points& codes, const Points& centroids,
                  ContextScope scope) {
    if (scope == ContextScope::None) {
        return assignToNearest(codes, centroids).labels;
    }
    const WindowContext context(study);
    const Points probabilities = probabilitiesOf(codes, centroids);
    // Later rounds hear the neighbours as their own context has settled them.
    constexpr int rounds = 3;
    Points beliefs = probabilities;
    for (int round = 0; round < rounds; ++round) {
        beliefs = weighedWithContext(probabilities, beliefs, context, scope);
    }
    Labels labels(probabilities.size());
    for (std::size_t i = 0; i < labels.size(); ++i) {
        labels[i] = static_cast<std::int32_t>(std::ranges::max_element(beliefs[i]) - beliefs[i].begin());
    }
    return labels;
}

} // namespace murmr::paper
