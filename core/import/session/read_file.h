#pragma once

#include "core/import/session/session_folder.h"
#include "core/import/tables/read_table.h"

namespace murmr {

struct LoadedFile {
    SessionFile file;
    FileContent content;
};

struct ReadingContext {
    ProfileSet profiles;
    /// What the session may be called in a file that holds several.
    QStringList recordingNames;
};

/// Throws InputError.
FileContent readSessionFile(const SessionFile& file, const ReadingContext& context, const Job& job);

} // namespace murmr
