#pragma once

#include "core/import/session/roster.h"

namespace murmr {

struct AssignedTrack {
    QString person;
    SessionFile file;
    std::variant<SpeechStream, GazeStream, RayStream, PoseStream> stream;
};

/// Moves a file's tracks to their people, and turns its tiers into speech or gaze.
/// Throws UnmappedSpeakers where a name does not tell.
std::vector<AssignedTrack> assignTracks(LoadedFile& loaded, const Roster& roster, const QString& folder);

} // namespace murmr
