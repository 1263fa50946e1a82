#pragma once

#include "core/audio/onsets.h"
#include "core/recording/clock.h"

namespace murmr::audio {

inline constexpr Time largestOffset = 10min;

/// The few clocks that most plausibly take the second file's time to the first's, the best first. They are
/// guesses: files that share no sound have some too.
std::vector<Clock> searchOffsets(const Onsets& first, const Onsets& second, const Job& job);

} // namespace murmr::audio
