#pragma once

#include "core/base/job.h"
#include "core/import/profile.h"

// What a dialog needs to make a profile for a table.

namespace murmr {

struct TextRows {
    QStringList header;
    std::vector<QStringList> rows;
};

struct TablePreview {
    /// The first rows as written. A column `v` of vectors such as `(1, 2, 3)` shows as `v.x`, `v.y`, `v.z`.
    TextRows table;
    /// Has at least one stream, whose `columns` each hold one name of the header, and no optional columns.
    /// Its signature is the whole header, so that it takes no other layout.
    Profile suggestion;
};

struct ProfileTrial {
    /// One line for each stream: its kind, its size and the time that it spans.
    QString summary;
    /// The start of the first stream, in seconds and metres along Unity's axes.
    TextRows asRead;
    Problems problems;
};

/// Reads only the start of a text file. Of an XDF file it shows the first stream that looks like one of ours
/// and fits none of the profiles. Throws InputError.
TablePreview previewTable(const QString& path, const QStringList& profileFiles = {});

/// Reads the whole file as an import would. Throws InputError, or UnmappedTable while something is ambiguous.
ProfileTrial tryProfile(const Profile& profile, const QString& path, const Job& job = Job());

} // namespace murmr
