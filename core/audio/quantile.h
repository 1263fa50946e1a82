#pragma once

#include <algorithm>
#include <vector>

namespace murmr::audio {

/// The value that `share` of the values lie below. There must be at least one.
inline float quantileOf(std::vector<float> values, double share) {
    const auto place =
        values.begin() + static_cast<std::ptrdiff_t>(share * static_cast<double>(values.size() - 1));
    std::ranges::nth_element(values, place);
    return *place;
}

} // namespace murmr::audio
