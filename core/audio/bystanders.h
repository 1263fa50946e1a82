#pragma once

#include "core/audio/own_voice.h"

namespace murmr::audio {

/// Looks for whole words that are soft, and reach the other microphones in other proportions than their
/// wearer's do. True if there are enough to suspect a talker without a microphone. Their evidence is taken
/// back if one is expected, or if there are too many for a wearer who turns away and mutters.
bool discountBystanders(const Loudness& loudness, const Wearers& wearers, bool isExpected,
                        std::vector<std::vector<Evidence>>& evidence, const Job& job);

} // namespace murmr::audio
