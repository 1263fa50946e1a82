#pragma once

#include "core/project/database.h"
#include "core/project/run.h"

// Rows to values and back. Callers hold a transaction.

namespace murmr {

RecordingId writeRecording(Database& database, const Recording& recording, const QByteArray& fingerprint);
Recording readRecording(const Database& database, RecordingId id);
void deleteUnusedRecordings(Database& database);
/// Gives a streamed recording its people and objects.
void readLiveChunks(const Database& database, RecordingId id, Recording& recording);

RunId writeRun(Database& database, const Run& run, const Job& job);
Run readRun(const Database& database, RunId id);

void writePatterns(Database& database, RunId id, const Run& run);

/// Adds them to a run that has its id and its sessions.
void readPatterns(const Database& database, Run& run);

/// A problem belongs to a recording or to a run.
struct ProblemOwner {
    std::optional<RecordingId> recording;
    std::optional<RunId> run;
};

void writeProblems(Database& database, ProblemOwner owner, const Problems& problems);
Problems readProblems(const Database& database, ProblemOwner owner);

} // namespace murmr
