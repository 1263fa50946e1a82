#pragma once

#include <algorithm>
#include <vector>

namespace murmr {

/// The one of the values that `share` of the others lie below; zero where there are none.
template <typename Value>
Value valueAtShare(std::vector<Value> values, double share) {
    if (values.empty()) {
        return {};
    }
    const auto place =
        values.begin() + static_cast<std::ptrdiff_t>(share * static_cast<double>(values.size() - 1));
    std::ranges::nth_element(values, place);
    return *place;
}

/// Of two in the middle, the lower.
template <typename Value>
Value middleValue(std::vector<Value> values) {
    return valueAtShare(std::move(values), 0.5);
}

} // namespace murmr
