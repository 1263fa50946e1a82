#pragma once

#include "core/project/project.h"

namespace murmr {

/// The parts of the project's current run that a new one would only compute again. With nothing changed there
/// are none, since whoever asks for the same run twice wants to see it repeated.
struct EarlierResults {
    /// Of the sessions whose recording, adjustments and settings for structure are the same.
    std::map<RecordingId, SessionResult> sessions;
    /// Empty unless the sessions are the same, and only the stride differs.
    Patterns patterns;
};

/// `planned` needs its version, settings and input.
EarlierResults earlierResultsFor(const Run& planned, const Project& project);

} // namespace murmr
