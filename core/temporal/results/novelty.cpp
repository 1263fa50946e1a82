#include "core/temporal/results/novelty.h"

#include "core/base/quantile.h"
#include "core/numeric/unknown_values.h"

namespace murmr {
namespace {

constexpr std::size_t mostFamiliarWindows = 512;
constexpr std::size_t mostCalibratingWindows = 512;
constexpr double reachMargin = 1.15;

/// The root mean square difference over what both know. It is infinite beyond `bound`, and where that is
/// under a third of what the second knows.
float summaryDistance(std::span<const float> first, std::span<const float> second, float bound) {
    const float mostSum = bound * bound * static_cast<float>(first.size());
    float sum = 0;
    std::ptrdiff_t known = 0;
    for (std::size_t i = 0; i < first.size(); ++i) {
        if (const float difference = first[i] - second[i]; isKnown(difference)) {
            sum += difference * difference;
            ++known;
        }
        if (sum > mostSum) {
            return HUGE_VALF;
        }
    }
    return known > 0 && 3 * known >= std::ranges::count_if(second, isKnown)
               ? std::sqrt(sum / static_cast<float>(known))
               : HUGE_VALF;
}

template <typename IsCandidate>
float nearestDistance(std::span<const float> own, const Points& summaries, IsCandidate isCandidate) {
    float nearest = HUGE_VALF;
    for (std::size_t i = 0; i < summaries.size(); ++i) {
        nearest = isCandidate(i) ? std::min(nearest, summaryDistance(own, summaries[i], nearest)) : nearest;
    }
    return nearest;
}

} // namespace

FamiliarWindows familiarWindowsOf(std::span<const WindowPlace> places, const Summariser& summaryAt) {
    const Indices kept = sampleIndices(places.size(), mostFamiliarWindows, 0);
    FamiliarWindows familiar{Points(kept.size(), summaryAt(0).size())};
    for (std::size_t i = 0; i < kept.size(); ++i) {
        std::ranges::copy(summaryAt(kept[i]), familiar.summaries[i].begin());
    }
    // A new window comes from another session, so each is compared with those of others where there are any.
    const bool hasOthers = std::ranges::any_of(
        kept, [&](std::size_t i) { return places[i].session != places[kept[0]].session; });
    std::vector<float> distances;
    for (const std::size_t index : sampleIndices(places.size(), mostCalibratingWindows, 1)) {
        distances.push_back(nearestDistance(summaryAt(index), familiar.summaries, [&](std::size_t i) {
            return hasOthers ? places[kept[i]].session != places[index].session
                             : places[kept[i]].window != places[index].window;
        }));
    }
    std::erase(distances, HUGE_VALF);
    if (!distances.empty()) {
        familiar.reach = std::max(reachMargin * valueAtShare(distances, 0.99), leastDeviation);
    }
    return familiar;
}

float noveltyOf(std::span<const float> summary, const FamiliarWindows& familiar) {
    constexpr float mostNovel = 99;
    const float nearest = nearestDistance(summary, familiar.summaries, [](std::size_t) { return true; });
    return std::min(nearest / static_cast<float>(familiar.reach), mostNovel);
}

} // namespace murmr
