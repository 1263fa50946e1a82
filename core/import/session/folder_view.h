#pragma once

#include <QStringList>

namespace murmr {

/// What the names in a folder say about it.
struct FolderView {
    /// The subfolders with data.
    QStringList members;
    /// Everything else that it holds.
    QStringList rest;
    bool hasSessionJson = false;
    /// A file that is usually about the whole group: RTTM, ELAN, objects.csv.
    bool hasGroupFile = false;
    /// A file that is named only for what it holds, as a person's are: gaze.csv, audio.wav.
    bool hasPlainFile = false;
    bool hasData = false;
    bool hasFileForEach = false;
};

/// What a container holds counts as lying beside it, unless the container is one of `closed`.
FolderView viewOf(const QString& folder, const QStringList& closed = {});

} // namespace murmr
