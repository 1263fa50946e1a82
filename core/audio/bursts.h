#pragma once

#include <vector>

namespace murmr::audio {

/// A stretch of frames with evidence of a voice.
struct Burst {
    int start = 0;
    int end = 0;
    /// How many have clear evidence.
    int clearFrames = 0;
};

/// In frames.
inline constexpr int gapWithinWords = 35;

/// Joins bursts across gaps up to `longestGap`, and keeps what then has enough clear frames.
std::vector<Burst> joined(const std::vector<Burst>& bursts, int longestGap, int fewestClearFrames);

} // namespace murmr::audio
