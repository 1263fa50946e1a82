#pragma once

#include <algorithm>
#include <numeric>
#include <span>

namespace murmr {

/// Scales weights so that they add up to 1. Weights that are all 0 stay so.
inline void scaleToProbabilities(std::span<float> weights) {
    const float sum = std::reduce(weights.begin(), weights.end());
    std::ranges::transform(weights, weights.begin(),
                           [sum](float weight) { return sum > 0 ? weight / sum : 0; });
}

} // namespace murmr
