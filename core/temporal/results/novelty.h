#pragma once

#include "core/temporal/features/study_windows.h"

// Any model gives a window its nearest pattern, however strange the window is. So that is judged apart: by
// the distance of the window's summary to that of the nearest training window.

namespace murmr {

struct FamiliarWindows {
    /// The summaries of some training windows.
    Points summaries;
    /// A little beyond how far 99% of the other training windows lie from these.
    double reach = 1;

    bool operator==(const FamiliarWindows&) const = default;
};

/// Gives the summary of one of the places, in units that mean the same in another study.
using Summariser = std::function<std::vector<float>(std::size_t)>;

FamiliarWindows familiarWindowsOf(std::span<const WindowPlace> places, const Summariser& summaryAt);

/// The distance to the nearest familiar window, over their reach: beyond 1, it is unlike them all.
float noveltyOf(std::span<const float> summary, const FamiliarWindows& familiar);

} // namespace murmr
