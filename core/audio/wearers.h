#pragma once

#include "core/audio/channel.h"

namespace murmr::audio {

/// What the loudness of a group's microphones says about those who wear them. All in decibels.
struct Wearers {
    /// How loud each wearer's loud syllables are in their own microphone, or would be if they spoke.
    Eigen::ArrayXf voiceLevel;
    /// The level in the row's microphone over that in the column's, while the column's wearer speaks.
    /// Unknown where that was not heard.
    Eigen::ArrayXXf bleed;
    /// For each wearer, the blocks in which their voice is clearly the loudest sound.
    std::vector<std::vector<int>> blocks;
};

Wearers findWearers(const Loudness& loudness, const Job& job);

} // namespace murmr::audio
