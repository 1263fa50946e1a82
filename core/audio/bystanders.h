#pragma once

#include "core/audio/own_voice.h"

namespace murmr::audio {

/// Looks for whole words that are soft and reach the other microphones at other level ratios than the
/// wearer's voice does. Returns true if there are enough to suspect a talker without a microphone. Their
/// evidence is cleared if such a talker is expected, or if there are too many for a wearer who turns away and
/// mutters.
bool discountBystanders(const Loudness& loudness, const Wearers& wearers, bool isExpected,
                        std::vector<std::vector<Evidence>>& evidence, const Job& job);

} // namespace murmr::audio
