#pragma once

#include "core/base/interval.h"

namespace murmr {

using WallClock = std::chrono::steady_clock;

/// Maps wall-clock time to the playback position until the user intervenes. Picture, sound and playhead each
/// follow it at their own pace and on their own thread, and so agree without waiting for each other.
struct Timebase {
    /// The position at the wall-clock time `since`. It lies inside `bounds` unless the speed is 0.
    Time from{};
    /// 0 stands still.
    double speed = 0;
    /// At their end it stops, or loops to their start.
    Interval bounds;
    bool loops = false;
    WallClock::time_point since = WallClock::now();

    bool isMoving() const { return speed > 0 && !bounds.isEmpty(); }

    Time timeAt(WallClock::time_point instant) const {
        if (!isMoving()) {
            return from;
        }
        const Time time = from + std::chrono::round<Time>(std::max(instant - since, {}) * speed);
        return loops ? bounds.start + (time - bounds.start) % bounds.length() : std::min(time, bounds.end);
    }
};

} // namespace murmr
