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

/// The files in a container count as being in `folder` itself, unless the container is listed in `closed`.
FolderView viewOf(const QString& folder, const QStringList& closed = {});

} // namespace murmr
