#pragma once

#include "core/base/job.h"
#include "core/import/streams/file_content.h"

// Files of labelled intervals. Each reader gives one Tier per tier, and throws InputError.

namespace murmr {

FileContent readElan(const QString& path, const Job& job);

/// Praat's long and short text forms. Tiers of points are passed over.
FileContent readTextGrid(const QString& path, const Job& job);

/// Whether the text begins as a label track of Audacity does.
bool isLabelTrack(const QString& path);
FileContent readLabelTrack(const QString& path, const Job& job);

} // namespace murmr
