#pragma once

#include "core/base/problem.h"
#include "core/import/session/file_kind.h"

#include <QStringList>

#include <vector>

namespace murmr {

struct SessionFile {
    QString path;
    FileKind kind = FileKind::Other;
    /// The person in whose folder it lies, at any depth. Empty for a file of the whole session.
    QString owner;
};

struct SessionFolder {
    /// Absolute.
    QString path;
    /// Every subfolder that may be a person's.
    QStringList owners;
    /// Without those of kind Other.
    std::vector<SessionFile> files;
    std::vector<SessionFile> otherFiles;
};

/// Throws InputError past the limits on files and nesting.
SessionFolder listSession(const QString& folder);

/// Reports the files as passed over: one problem per file, or one for a whole folder that has many.
void reportPassedOver(const QStringList& paths, Problems& problems);

} // namespace murmr
