#pragma once

#include "core/project/project.h"

namespace murmr {

/// The graphs of the project's current run that a new one would only compute again: those of the sessions
/// whose recording, adjustments and settings for structure are the same. With nothing changed there are none,
/// since whoever asks for the same run twice wants to see it repeated.
using EarlierResults = std::map<RecordingId, SessionResult>;

/// `planned` needs its version, settings and input.
EarlierResults earlierResultsFor(const Run& planned, const Project& project);

} // namespace murmr
