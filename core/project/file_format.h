#pragma once

#include "core/base/problem.h"

#include <functional>

namespace SQLite {
class Database;
}

namespace murmr {

/// One kind of SQLite file, with all the formats that it has had.
struct FileFormat {
    /// Takes a file to the next format. It runs in a transaction, with foreign keys checked only at the end.
    using Migration = std::function<void(SQLite::Database&)>;

    int applicationId = 0;
    /// Makes format 1. A new file goes through the migrations too, so it equals an upgraded one.
    const char* schema = nullptr;
    std::vector<Migration> migrations;

    /// What the user is told about a file of another kind, of a later format, or with broken contents.
    Problem foreign;
    Problem newer;
    Problem damaged;

    int version() const { return 1 + static_cast<int>(migrations.size()); }
};

FileFormat projectFormat();
FileFormat packFormat();

/// Leaves the file in the latest format, or throws InputError and leaves it as it was. An earlier format is
/// first copied to PATH.format-N.backup. With `mayCreate`, an empty file is filled.
void establishFormat(SQLite::Database& connection, const QString& path, const FileFormat& format,
                     bool mayCreate);

/// A temporary copy in the latest format that refuses to be written, for a file that cannot be upgraded where
/// it lies.
SQLite::Database upgradedCopyOf(SQLite::Database& connection, const QString& path, const FileFormat& format);

/// Throws InputError for a file of another kind or a later format.
int storedVersion(SQLite::Database& connection, const QString& path, const FileFormat& format);

/// The application id of an SQLite file, even a damaged one, and nothing for any other file.
std::optional<int> applicationIdOf(const QString& path);

inline Problem concerning(const QString& path, Problem problem) {
    problem.file = path;
    return problem;
}

} // namespace murmr
