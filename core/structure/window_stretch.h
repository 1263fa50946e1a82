#pragma once

#include "core/structure/structure.h"

namespace murmr {

/// The part of a window that is nearer to its middle than to its neighbours'. There it is the current one,
/// and there its pattern is drawn.
Interval ownStretchOf(const Structure& structure, std::size_t window);

} // namespace murmr
