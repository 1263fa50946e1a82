#pragma once

#include "core/base/job.h"
#include "core/recording/recording.h"

// Gaze from rays. All times and places here are the shared ones.

namespace murmr {

/// The time that a gaze sample stands for: until the next, at most longestGazeSample. The last has none.
Interval gazeSampleSpan(const std::vector<Time>& times, std::size_t index);

/// Places head-relative rays in the room. Where the pose or its rotation is unknown, tracking is lost.
RayStream raysInRoom(const RayStream& headRelative, const PoseStream& pose);

/// The direction of the head as rays. The pose must have rotations.
RayStream headRays(const PoseStream& pose);

/// What the rays hit first, as sampled gaze. Without objects, only the time that was tracked.
GazeStream gazeOnObjects(const RayStream& rays, const std::vector<SceneObject>& objects, const Job& job);

/// When two people's rays meet, per region of the room: joint attention where no objects are known.
std::vector<ObjectGaze> convergingGaze(const RayStream& first, const RayStream& second, const Job& job);

} // namespace murmr
