#pragma once

#include "core/audio/channel.h"
#include "core/base/interval.h"

namespace murmr::audio {

/// When each channel's wearer speaks, in the time of the channel's own file.
std::vector<IntervalSet> detectSpeech(std::span<const Channel> channels, const Job& job);

} // namespace murmr::audio
