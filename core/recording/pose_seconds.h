#pragma once

#include "core/recording/recording.h"

// Pose at the whole seconds 0 … floor(length) of a session: interpolated linearly, and unknown in gaps.

namespace murmr {

std::vector<Vec3> positionsOnSeconds(const PoseStream& pose, Interval sessionSpan);

/// Where the head points, at unit length. Empty for a pose without rotations.
std::vector<Vec3> headingsOnSeconds(const PoseStream& pose, Interval sessionSpan);

/// Empty if either track is.
std::vector<double> distancesBetween(const std::vector<Vec3>& first, const std::vector<Vec3>& second);

} // namespace murmr
