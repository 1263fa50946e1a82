#pragma once

#include <algorithm>
#include <vector>

namespace murmr {

/// The quantile at `share`, from 0 to 1, without interpolation. Zero if there are no values.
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

/// The median. With an even count, it is the lower of the two middle values.
template <typename Value>
Value middleValue(std::vector<Value> values) {
    return valueAtShare(std::move(values), 0.5);
}

} // namespace murmr
