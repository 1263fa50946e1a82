#pragma once

#include "core/recording/session.h"

#include <QRectF>

// The room from above, in metres: x to the right, and z upwards on the page.

namespace murmr {

inline QPointF fromAbove(const Vec3& vector) {
    return {vector[0], -vector[2]};
}

/// Interpolates between whole seconds. In the second before a gap, it holds the last value.
Vec3 trackAt(const std::vector<Vec3>& track, Time time);

/// Where someone is at a moment.
struct Stance {
    /// Where tracking is lost, the last that was known. Unknown if there is none.
    Vec3 position = unknownPosition;
    /// From above, and the shorter the more the head points up or down. Null if it is not known.
    QPointF facing;
    bool isTracked = false;
};

Stance stanceOf(const Member& member, Time time);

/// Between their heads, with height, as the analysis measures it. Unknown unless both are tracked.
double metresBetween(const Stance& first, const Stance& second);

/// The floor that people use, without the far jumps of faulty tracking. Empty if no one is ever tracked.
std::optional<QRectF> roomOf(const Session& session);

} // namespace murmr
