#pragma once

#include "core/recording/adjustments.h"
#include "core/recording/recording.h"

namespace murmr {

/// A longer gap splits the data into bursts. A clock whose first time is later than this does not count from
/// 0.
inline constexpr Time longestPause = 10min;

/// Where a session lies on the shared clock.
struct SessionSpan {
    /// Empty where there is no data, or more than longestSession of it.
    Interval span;
    /// Why the streams cannot be analysed together.
    std::optional<Problem> obstacle;
    Problems problems;
};

/// Finds the start and the end of aligned streams, leaves out strays, and notices clocks that disagree.
SessionSpan findSessionSpan(const std::vector<Participant>& aligned, const Adjustments& adjustments);

/// Whether the session's tables count in Unix time or uptime, and no manual clock aligns the file with them.
bool isAdrift(const MediaFile& file, Interval sessionSpan);

} // namespace murmr
