#pragma once

#include <QFileInfo>

namespace murmr {

/// Text may be a table, labels or prose; only its content tells.
enum class FileKind { Other, Table, Text, Rttm, Elan, TextGrid, Xdf, Media, SessionJson };

FileKind kindOfFile(const QFileInfo& file);

/// Whether a file of this kind can hold a stream.
inline bool isData(FileKind kind) {
    return kind != FileKind::Other && kind != FileKind::SessionJson;
}

/// Sorted by name, without hidden and system files, and without links to a folder above.
/// Throws InputError if the folder cannot be read.
QFileInfoList entriesOf(const QString& folder);

/// A folder such as `audio` or `trackers`, which sorts files and is neither a person nor a session.
bool isContainer(const QFileInfo& folder);

/// A name without the words that say what a file or tier holds: `Anna` for `Anna_gaze`.
QString withoutStreamWords(const QString& name);

/// What a session or a person is called, given its folder.
QString nameOfFolder(const QString& folder);

} // namespace murmr
