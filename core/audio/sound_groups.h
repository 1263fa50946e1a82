#pragma once

#include "core/audio/onsets.h"
#include "core/recording/clock.h"

#include <span>

namespace murmr::audio {

struct GroupedFile {
    /// Its place among the files that were given.
    int file = 0;
    /// Leads to the time of the group's earliest file.
    Clock clock;
    /// Only part of its sound agrees with the others'.
    bool matchesInPart = false;
};

/// Files that share sound, directly or through others. A file that shares none is a group of its own.
using SoundGroup = std::vector<GroupedFile>;

/// Puts each file in one group. The clocks in `expected` are tried first.
std::vector<SoundGroup> groupBySound(std::span<const Onsets> files, std::span<const Clock> expected,
                                     const Job& job);

/// Takes a file's time to that of `reference`; exactly unchanged where the two are in step as far as sound
/// can tell.
Clock clockRelativeTo(const Clock& reference, const Clock& clock, Time duration);

} // namespace murmr::audio
