#pragma once

#include "core/numeric/points.h"

namespace murmr {

/// The centred points along their principal axes, the widest first. Axes that the points lack stay 0.
Points principalComponents(const Points& points, std::size_t axes);

} // namespace murmr
