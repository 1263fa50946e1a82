#pragma once

#include "core/base/job.h"
#include "core/base/problem.h"

// All of core/media counts in file time, whose 0 is the start of the file's earliest track.

namespace murmr {

struct MediaInfo {
    /// What the file holds, which in a damaged file is not what its header says. Past
    /// longestSession, it may hold more.
    Time duration{};
    /// Cover art is no picture.
    bool hasPicture = false;
    bool hasSound = false;
    /// Faults that did not prevent reading, such as a WAV header that was never finished.
    Problems problems;
};

/// Throws InputError where the file has neither picture nor sound that can be decoded.
MediaInfo probeMedia(const QString& path, const Job& job = Job());

} // namespace murmr
