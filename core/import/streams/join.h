#pragma once

#include "core/recording/recording.h"

// Each adds a second part to a stream, and may move from it. Of two samples at one time, the first is kept.

namespace murmr {

void join(SpeechStream& speech, SpeechStream& more);
void join(GazeStream& gaze, GazeStream& more);
void join(RayStream& rays, RayStream& more);
void join(PoseStream& pose, PoseStream& more);

} // namespace murmr
