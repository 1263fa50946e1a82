#pragma once

#include <algorithm>
#include <vector>

namespace murmr {

/// The value that `share` of the others lie below; zero where there are none.
template <typename Value>
Value quantileOf(std::vector<Value> values, double share) {
    if (values.empty()) {
        return {};
    }
    const auto nth = values.begin() + static_cast<std::ptrdiff_t>(share * static_cast<double>(values.size()));
    std::ranges::nth_element(values, nth);
    return *nth;
}

template <typename Value>
Value medianOf(std::vector<Value> values) {
    return quantileOf(std::move(values), 0.5);
}

/// Every so many rows of a stream are enough to judge it by. Odd, so that rows in pairs do not hide a step.
inline std::size_t strideToJudge(std::size_t rows) {
    return (rows / 2000) | 1U;
}

} // namespace murmr
