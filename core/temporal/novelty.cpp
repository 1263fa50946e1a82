#include "core/temporal/novelty.h"

#include "core/base/quantile.h"
#include "core/numeric/unknown_values.h"

namespace murmr {
namespace {

constexpr std::size_t mostFamiliarWindows = 512;
constexpr std::size_t mostCalibratingWindows = 512;
constexpr double reachMargin = 1.15;

/// Not standardised, unlike those for clustering, so that they mean the same in another study.
std::vector<float> rawSummaryOf(WindowValues window, std::size_t features) {
    std::vector<float> summary;
    for (std::size_t feature = 0; feature < features; ++feature) {
        const Moments moments = momentsOf(window.subspan(feature), features);
        summary.insert(summary.end(),
                       {static_cast<float>(moments.mean), static_cast<float>(moments.deviation)});
    }
    return summary;
}

/// The root mean square over what both know. Too little in common is no likeness, nor is anything
/// beyond `bound`.
float summaryDistance(std::span<const float> first, std::span<const float> second, float bound) {
    const float mostSum = bound * bound * static_cast<float>(first.size());
    float sum = 0;
    std::size_t known = 0;
    for (std::size_t i = 0; i < first.size(); ++i) {
        if (const float difference = first[i] - second[i]; isKnown(difference)) {
            sum += difference * difference;
            ++known;
        }
        if (sum > mostSum) {
            return HUGE_VALF;
        }
    }
    return 3 * known >= first.size() ? std::sqrt(sum / static_cast<float>(known)) : HUGE_VALF;
}

template <typename IsCandidate>
float nearestDistance(WindowValues window, const Points& summaries, IsCandidate isCandidate) {
    const std::vector<float> own = rawSummaryOf(window, summaries.dimensions() / 2);
    float nearest = HUGE_VALF;
    for (std::size_t i = 0; i < summaries.size(); ++i) {
        nearest = isCandidate(i) ? std::min(nearest, summaryDistance(own, summaries[i], nearest)) : nearest;
    }
    return nearest;
}

} // namespace

FamiliarWindows familiarWindowsOf(const WindowSample& sample, std::uint64_t seed) {
    const Indices kept = sampleIndices(sample.size(), mostFamiliarWindows, seed);
    FamiliarWindows familiar{Points(kept.size(), 2 * sample.features())};
    for (std::size_t i = 0; i < kept.size(); ++i) {
        std::ranges::copy(rawSummaryOf(sample.windows()[kept[i]], sample.features()),
                          familiar.summaries[i].begin());
    }
    // A new window comes from another session, so each is compared with those of others where there are any.
    const auto& places = sample.places();
    const bool hasOthers = places[kept.front()].session != places[kept.back()].session;
    std::vector<float> distances;
    for (const std::size_t index : sampleIndices(sample.size(), mostCalibratingWindows, seed + 1)) {
        distances.push_back(nearestDistance(sample.windows()[index], familiar.summaries, [&](std::size_t i) {
            return hasOthers ? places[kept[i]].session != places[index].session
                             : sample.context().moments[kept[i]] != sample.context().moments[index];
        }));
    }
    std::erase(distances, HUGE_VALF);
    if (!distances.empty()) {
        familiar.reach = std::max(reachMargin * valueAtShare(distances, 0.99), leastDeviation);
    }
    return familiar;
}

float noveltyOf(WindowValues window, const FamiliarWindows& familiar) {
    constexpr float mostNovel = 99;
    const float nearest = nearestDistance(window, familiar.summaries, [](std::size_t) { return true; });
    return std::min(nearest / static_cast<float>(familiar.reach), mostNovel);
}

} // namespace murmr
