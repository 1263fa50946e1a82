#pragma once

#include "core/project/project.h"

namespace murmr {

/// Graphs of the project's current run that a new run can reuse: those of the sessions whose recording,
/// adjustments and structure settings are unchanged. If nothing at all has changed, none are reused, since a
/// user who asks for the same run twice wants it recomputed.
using EarlierResults = std::map<RecordingId, SessionResult>;

/// `planned` needs its version, settings and input.
EarlierResults earlierResultsFor(const Run& planned, const Project& project);

} // namespace murmr
