#pragma once

#include "core/base/job.h"
#include "core/recording/recording.h"

namespace murmr::coding {

/// Throws InputError unless the file lasts as long as it did at its import. Anything that copies pictures or
/// sound into an output asks first, since a project from someone else could name any file of this computer.
void requireAsImported(const MediaFile& file, const Job& job);

} // namespace murmr::coding
