#pragma once

#include "core/temporal/window_sample.h"

// The clustering loss draws every code towards a centroid, so how strange a window is must be judged before
// the network: by the distance of its means and deviations to those of the nearest training window.

namespace murmr {

struct FamiliarWindows {
    /// The summaries of some training windows.
    Points summaries;
    /// A little beyond how far 99% of the other training windows lie from these.
    double reach = 1;

    bool operator==(const FamiliarWindows&) const = default;
};

FamiliarWindows familiarWindowsOf(const WindowSample& sample, std::uint64_t seed);

/// The distance to the nearest familiar window, over their reach: beyond 1, it is unlike them all.
float noveltyOf(WindowValues window, const FamiliarWindows& familiar);

} // namespace murmr
