#pragma once

#include "core/base/interval.h"

namespace murmr {

/// Converts the times of a file to the clock that a session's streams share.
struct Clock {
    Time offset{};
    double driftPpm = 0;

    Time toShared(Time own) const { return offset + own + fromSeconds(toSeconds(own) * driftPpm / 1e6); }
    Interval toShared(Interval own) const { return {toShared(own.start), toShared(own.end)}; }
    Time toOwn(Time shared) const {
        const Time elapsed = shared - offset;
        return elapsed - fromSeconds(toSeconds(elapsed) * driftPpm / (1e6 + driftPpm));
    }
    /// This clock, and then `outer`.
    Clock then(const Clock& outer) const {
        return {outer.toShared(offset), driftPpm + outer.driftPpm + driftPpm * outer.driftPpm / 1e6};
    }
    bool operator==(const Clock&) const = default;
};

/// Where a clock comes from: nowhere (the file starts at 0), the sound that files share, or the user.
enum class ClockMethod { None, Sound, Manual };

} // namespace murmr
