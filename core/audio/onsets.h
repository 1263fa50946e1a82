#pragma once

#include "core/audio/band_levels.h"

namespace murmr::audio {

/// Per frame, how sharply the sound sets in, less the average nearby. Unlike the level, it is much the same
/// in a near and a far microphone, at any gain and in an echoing room.
using Onsets = Eigen::VectorXf;

Onsets onsetsOf(const BandLevels& levels);

} // namespace murmr::audio
