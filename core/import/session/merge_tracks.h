#pragma once

#include "core/import/session/assign_tracks.h"

namespace murmr {

/// Gives the participant their streams, each joined from all of the tracks that are theirs, which are moved
/// from. A person's own files go before the session's. Throws InputError where two files cover the same time,
/// or one runs for longer than a session may.
void mergeTracks(std::vector<AssignedTrack>& tracks, Participant& participant, Problems& problems);

} // namespace murmr
