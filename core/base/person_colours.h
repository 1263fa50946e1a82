#pragma once

#include <array>

namespace murmr {

/// As 0xRRGGBB, by a person's place in the group, for the views and the demo's shirts alike.
/// After Paul Tol's muted colours, which stay apart from the patterns' vivid ones.
inline constexpr auto personColours = std::to_array<unsigned>(
    {0x6558B8, 0x44AA99, 0xCC6677, 0xC9B458, 0x6FB7DB, 0xAA4499, 0x2E8B4F, 0x8C6D4F, 0x7D8794});

} // namespace murmr
