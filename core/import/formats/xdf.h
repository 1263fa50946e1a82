#pragma once

#include "core/base/job.h"
#include "core/import/text/text_lines.h"

#include <vector>

namespace murmr {

struct XdfStream {
    QString name;
    /// As CSV: `time`, in seconds on the recorder's clock, and a column for each channel. Without bytes for
    /// a stream that has no samples, or is a fast signal such as EEG or sound.
    TextSource table;
};

/// If the file is truncated, keeps its complete chunks and reports a problem. Throws InputError.
/// Debian's libxdf is not used: it crashes on files that are cut off or have an empty stream.
std::vector<XdfStream> readXdf(const QString& path, Problems& problems, const Job& job);

} // namespace murmr
