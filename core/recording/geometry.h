#pragma once

#include "core/base/unknown.h"

#include <array>

namespace murmr {

/// Metres along Unity's axes: x right, y up, z forward.
using Vec3 = std::array<double, 3>;

/// A unit quaternion as x, y, z, w. Without rotation a head faces +z.
using Rotation = std::array<float, 4>;

inline constexpr Vec3 unknownPosition{unknown, unknown, unknown};
inline constexpr Rotation noRotation{0, 0, 0, 1};
inline constexpr Rotation unknownRotation{NAN, NAN, NAN, NAN};

} // namespace murmr
