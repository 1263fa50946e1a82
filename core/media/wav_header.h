#pragma once

#include <QIODevice>

namespace murmr {

/// Whether this is a WAV file whose header does not state how much sound follows, as when the recorder was
/// switched off. Moves the file's position.
bool hasUnfinishedWavHeader(QIODevice& file);

} // namespace murmr
