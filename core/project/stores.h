#pragma once

#include "core/project/database.h"
#include "core/project/run.h"

// Rows to values and back. Callers hold a transaction.

namespace murmr {

RecordingId writeRecording(Database& database, const Recording& recording, const QByteArray& fingerprint);
Recording readRecording(const Database& database, RecordingId id);
void deleteUnusedRecordings(Database& database);
/// Gives a streamed recording its people and objects.
void readLivePieces(const Database& database, RecordingId id, Recording& recording);

RunId writeRun(Database& database, const Run& run, const Job& job);
Run readRun(const Database& database, RunId id);

void writePatterns(Database& database, RunId id, const Run& run);

/// Adds them to a run that has its id and its sessions.
void readPatterns(const Database& database, Run& run);

/// A note belongs to a recording or to a run.
struct NoteOwner {
    std::optional<RecordingId> recording;
    std::optional<RunId> run;
};

void writeNotes(Database& database, NoteOwner owner, const Notes& notes);
Notes readNotes(const Database& database, NoteOwner owner);

} // namespace murmr
