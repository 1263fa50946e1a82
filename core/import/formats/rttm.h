#pragma once

#include "core/base/job.h"
#include "core/import/streams/file_content.h"

namespace murmr {

/// One speech track for each speaker. Of several recordings, the first of `recordingNames` that the file has
/// is read. Throws InputError.
FileContent readRttm(const QString& path, const QStringList& recordingNames, const Job& job);

} // namespace murmr
