#pragma once

#include "core/project/pack_file.h"

namespace murmr::coding {

/// Encodes one person's picture and sound over the span afresh, so that nothing else of the files comes
/// along: no tags, no other tracks, and no frame from outside. `scratch` names an MP4 file to use meanwhile.
Clip cutClip(const std::vector<MediaFile>& files, Interval span, const QString& scratch, const Job& job);

} // namespace murmr::coding
