#pragma once

#include "core/audio/channel.h"
#include "core/base/interval.h"

namespace murmr::audio {

struct DetectedSpeech {
    /// When each channel's wearer speaks, in the time of the channel's own file.
    std::vector<IntervalSet> segments;
    /// Someone seems to talk who wears none of the microphones. One channel alone cannot tell.
    bool hearsBystander = false;
};

DetectedSpeech detectSpeech(std::span<const Channel> channels, bool expectsBystander, const Job& job);

} // namespace murmr::audio
