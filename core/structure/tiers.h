#pragma once

#include <optional>
#include <span>
#include <vector>

namespace murmr {

enum class Tier { Low, Middle, High };

/// High at z ≥ 1 and low at z ≤ −1 among the known values. Unknown values have no tier, and nor has any
/// where they do not vary.
std::vector<std::optional<Tier>> tiersOf(std::span<const double> values);

} // namespace murmr
