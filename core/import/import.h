#pragma once

#include "core/base/job.h"
#include "core/recording/adjustments.h"
#include "core/recording/recording.h"

#include <QByteArray>
#include <QStringList>

namespace murmr {

struct ImportOptions {
    /// Profile files, tried before the built-in ones.
    QStringList profiles;
};

struct ImportedSession {
    Recording recording;
    /// From session.json.
    Adjustments adjustments;
};

/// The absolute folders of the sessions at `path`, a study folder or a session folder, sorted by name.
/// What is passed over goes to `notes`. Throws InputError where there is no session.
QStringList findSessions(const QString& path, Notes& notes);

/// Changes whenever the content of the session's files does, and not when they are copied or moved.
QByteArray sessionFingerprint(const QString& folder, const Job& job);

/// Throws InputError, which names the file, the line and the remedy.
ImportedSession readSession(const QString& folder, const ImportOptions& options, const Job& job);

} // namespace murmr
