#pragma once

#include "core/base/interval.h"

#include <memory>

namespace murmr {

/// When the frames of a video come up, on the clock that it is played by.
struct FrameTimes {
    /// Rising, and never empty.
    std::vector<Time> starts;
    /// Of the last frame.
    Time end{};

    Interval span() const { return {starts.front(), end}; }
    /// The frame on show at a time inside span().
    std::size_t frameAt(Time time) const {
        return std::ranges::upper_bound(starts, time) - starts.begin() - 1;
    }
};

/// What a step moves by where no video runs.
inline constexpr Time stepWithoutVideo = 100ms;

// These step by the frames of the first video in the list that runs at `time`. Each undoes the other.

Time frameAfter(std::span<const std::shared_ptr<const FrameTimes>> videos, Time time);
Time frameBefore(std::span<const std::shared_ptr<const FrameTimes>> videos, Time time);

} // namespace murmr
