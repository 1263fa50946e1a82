#pragma once

#include "core/base/interval.h"

namespace murmr {

using WallClock = std::chrono::steady_clock;

/// Where playback is at every moment until the user steps in. Picture, sound and playhead each follow it at
/// their own pace and on their own thread, and so agree without waiting for each other.
struct Course {
    /// Where it is at the moment `since`. Inside `bounds` if it moves.
    Time from{};
    /// 0 stands still.
    double speed = 0;
    /// At their end it stops, or loops to their start.
    Interval bounds;
    bool loops = false;
    WallClock::time_point since = WallClock::now();

    bool isMoving() const { return speed > 0 && !bounds.isEmpty(); }

    Time timeAt(WallClock::time_point moment) const {
        if (!isMoving()) {
            return from;
        }
        const Time time = from + std::chrono::round<Time>(std::max(moment - since, {}) * speed);
        return loops ? bounds.start + (time - bounds.start) % bounds.length() : std::min(time, bounds.end);
    }
};

} // namespace murmr
