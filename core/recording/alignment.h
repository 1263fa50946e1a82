#pragma once

#include "core/recording/adjustments.h"
#include "core/recording/recording.h"

// Puts a participant's streams on the shared clock and into the shared room.

namespace murmr {

/// The file whose sound stands for the person: the one that their speech was found in, or else a sound
/// file, or else a video with sound. An index into Participant::media.
std::optional<int> soundFileOf(const Participant& participant);

/// The file, with the clock that the user set in place of the one that the import found.
MediaFile adjustedMedia(MediaFile file, const PersonAdjustments& adjustments);

/// The participant with every stream in shared time and space.
/// Media keep their own time, and their clocks lead to the shared one.
Participant aligned(Participant participant, const PersonAdjustments& adjustments);

IntervalSet onSharedClock(const IntervalSet& own, const Clock& clock);

} // namespace murmr
