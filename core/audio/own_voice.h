#pragma once

#include "core/audio/wearers.h"

namespace murmr::audio {

enum class Evidence : std::uint8_t {
    None,
    /// There is sound that neither noise, echo nor the other wearers' voices explain.
    Faint,
    /// That sound is loud, and much of what the microphone hears.
    Clear
};

/// For each channel and frame, the evidence that the wearer is speaking.
std::vector<std::vector<Evidence>> ownVoiceEvidence(std::span<const Channel> channels, const Wearers& wearers,
                                                    const Job& job);

} // namespace murmr::audio
