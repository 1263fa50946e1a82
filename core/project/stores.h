#pragma once

#include "core/project/database.h"
#include "core/project/run.h"

// Rows to values and back. Callers hold a transaction.

namespace murmr {

RecordingId writeRecording(Database& database, const Recording& recording, const QByteArray& fingerprint);
Recording readRecording(const Database& database, RecordingId id);

void writeRun(Database& database, const Run& run, const Job& job);
std::optional<Run> readCurrentRun(const Database& database);

void writePatterns(Database& database, std::int64_t run, const Patterns& patterns);
/// `sessions` are the run's, which the windows must point into.
std::optional<Patterns> readPatterns(const Database& database, std::int64_t run,
                                     const std::vector<SessionResult>& sessions);

/// A note belongs to a recording or to a run.
struct NoteOwner {
    std::optional<RecordingId> recording;
    std::optional<std::int64_t> run;
};

void writeNotes(Database& database, NoteOwner owner, const Notes& notes);
Notes readNotes(const Database& database, NoteOwner owner);

} // namespace murmr
