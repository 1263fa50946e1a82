#pragma once

#include "core/project/file_format.h"

namespace SQLite {
class Exception;
}

namespace murmr {

/// What to tell the user, with the file's name.
Problem explanationOf(const SQLite::Exception& error, const QString& path, const FileFormat& format);

/// For something that has gone between our reading and our writing.
Problem changedMeanwhile();

/// Where SQLite keeps what it takes to undo unfinished work on the file.
QString journalOf(const QString& path);

} // namespace murmr
