#pragma once

#include "core/temporal/patterns.h"

namespace murmr {

/// What findPatterns() gives, without training again where it can: `earlier` was found in the same sessions
/// under the same settings but for the stride, on which training does not depend.
Patterns findPatternsAtOtherStride(const Patterns& earlier, std::span<const Session> sessions,
                                   const Settings& settings, const Job& job);

} // namespace murmr
