#pragma once

#include "core/audio/own_voice.h"

namespace murmr::audio {

/// Clears the evidence that may come from someone who wears no microphone, or whose microphone is off. Such
/// voices can only be recognised by their level.
void discountUnheardVoices(const Loudness& loudness, const Wearers& wearers,
                           std::vector<std::vector<Evidence>>& evidence, const Job& job);

} // namespace murmr::audio
