#pragma once

#include "core/import/import.h"

namespace murmr {

struct ImportRequest {
    /// Study folders or session folders.
    QStringList paths;
    ImportOptions options;
    /// Read again the sessions that the project already has.
    bool mayReplace = false;
};

struct ImportOutcome {
    /// Folder names.
    QStringList added;
    /// Folders whose files have changed since their import, and which were left as they are.
    QStringList changed;
    Problems problems;
};

/// Adds the sessions to the project, which is made if it is missing. Either all of them are added or,
/// after an InputError or Cancelled, the project is as it was.
ImportOutcome importStudy(const QString& projectPath, const ImportRequest& request, const Job& job = Job());

} // namespace murmr
