#pragma once

#include "core/base/job.h"
#include "core/demo/script.h"

#include <QImage>

namespace murmr::demo {

/// Paints what a person sees, with a ring where they look and a badge while they speak.
void paintView(QImage& image, const Script& script, int person, Time time);

/// Writes a person's view, and what their headset hears, as MP4.
void writeFirstPersonVideo(const QString& path, const Script& script, int person, const Job& job);

} // namespace murmr::demo
