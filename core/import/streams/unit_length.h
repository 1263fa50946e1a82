#pragma once

namespace murmr {

/// Whether a direction or a quaternion of this length can be brought to unit length. The others are zeros, or
/// values that stand for "none".
constexpr bool isUsableLength(double length) {
    return length > 1e-7 && length < 1e7;
}

} // namespace murmr
