#pragma once

#include "core/base/job.h"
#include "core/demo/script.h"

namespace murmr::demo {

/// Writes a person's view, and what their headset hears, as MP4.
void writeFirstPersonVideo(const QString& path, const Script& script, int person, const Job& job);

} // namespace murmr::demo
