#pragma once

#include <cmath>
#include <limits>

namespace murmr {

/// A number that was not measured or is undefined. Tables show it as an empty cell.
inline constexpr double unknown = std::numeric_limits<double>::quiet_NaN();

inline bool isKnown(double value) {
    return !std::isnan(value);
}

} // namespace murmr
