#pragma once

#include "core/base/job.h"
#include "core/recording/adjustments.h"
#include "core/recording/recording.h"

namespace murmr {

/// Every two files may have to be compared, and an hour of sound takes 8 MB.
inline constexpr std::size_t mostSoundFiles = 100;
inline constexpr std::chrono::hours mostSoundInSession{200};

/// Works out what the sound of Participant::media says. The entries need their path, duration and hasSound.
///
/// Clocks: files that share sound get MediaFile::clock and ClockMethod::Sound, with the earliest at 0. A file
/// with a clock in PersonAdjustments::mediaClocks keeps it as ClockMethod::Manual, and those that share its
/// sound are placed relative to it. The others stay put and are reported in Recording::problems.
///
/// Speech: everyone with sound and no speech stream gets one, from their sound file or else their video, in
/// that file's own time. A file of pure silence counts as having no sound, and is reported as a problem.
///
/// Throws InputError past the limits above.
void analyseMicrophones(Recording& recording, const Adjustments& adjustments, const Job& job);

} // namespace murmr
