#pragma once

#include "core/base/job.h"
#include "core/import/profile.h"
#include "core/import/speakers.h"
#include "core/recording/adjustments.h"
#include "core/recording/recording.h"

#include <QByteArray>
#include <QStringList>

namespace murmr {

struct ImportOptions {
    /// Profile files, tried before the built-in ones.
    QStringList profiles;
    /// By the session's absolute folder; those under the empty key hold for every session.
    /// They go before the speakers of session.json.
    std::map<QString, SpeakerMap> speakers;
    /// Absolute paths of files to leave out.
    QStringList passedOver;
};

struct ImportedSession {
    Recording recording;
    /// From session.json.
    Adjustments adjustments;
};

/// The absolute folders of the sessions at `path`, a study folder or a session folder, sorted by name.
/// What is passed over goes to `problems`. Throws InputError where there is no session.
QStringList findSessions(const QString& path, Problems& problems);

/// Changes whenever the content of the session's files does, and not when they are copied or moved.
/// Of sound and video over 64 MB, only the size and evenly spread samples count.
QByteArray sessionFingerprint(const QString& folder, const Job& job);

/// Throws InputError, which names the file, the line and the remedy. Its subclasses UnmappedTable and
/// UnmappedSpeakers are questions: add the answer to `options` and call again.
ImportedSession readSession(const QString& folder, const ImportOptions& options, const Job& job);

} // namespace murmr
