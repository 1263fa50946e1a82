#pragma once

#include "core/recording/adjustments.h"
#include "core/recording/recording.h"

namespace murmr {

/// A longer gap parts the data into bursts, and a later first time is not "counting from 0".
inline constexpr Time longestPause = 10min;

/// Where a session lies on the shared clock.
struct SessionSpan {
    /// Empty where there is no data, or more than longestSession of it.
    Interval span;
    /// Why the streams cannot be analysed together.
    std::optional<Note> obstacle;
    Notes notes;
};

/// Finds the start and the end of aligned streams, leaves out strays, and notices clocks that disagree.
SessionSpan findSessionSpan(const std::vector<Participant>& aligned, const Adjustments& adjustments);

/// Whether nothing ties the file to tables that count in Unix time or uptime.
bool isAdrift(const MediaFile& file, Interval sessionSpan);

} // namespace murmr
