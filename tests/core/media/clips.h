#pragma once

#include "core/base/time.h"

#include <QImage>
#include <QStringList>

#include <vector>

namespace murmr::test {

/// Runs the ffmpeg program, which encodes independently of the code under test.
bool runFfmpeg(const QStringList& arguments);

/// A video whose frames show their number as stripes. Frame n is on show from times[n] to times[n + 1].
void writeNumberedVideo(const QString& path, const std::vector<Time>& times);
int numberShownIn(const QImage& image);

/// Silence, but for 100 ms of a tone from each whole second on. An MP4 also gets a picture.
void writeBeeps(const QString& path, int seconds);

} // namespace murmr::test
