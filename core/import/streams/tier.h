#pragma once

#include "core/import/streams/file_content.h"
#include "core/import/text/fault_counter.h"

namespace murmr {

/// Whether the text is just a word such as `silent`, as tools label the stretches between utterances.
bool namesSilence(const QString& text);
void reportPauses(const FaultCounter& pauses, const QString& file, Problems& problems);

/// The labels with words in them. Pauses and noises, such as `(.)`, `[laughs]` and `SIL`, are no speech.
SpeechStream speechOfTier(const Tier& tier, const QString& file, Problems& problems);

/// Each label names the object that is looked at.
GazeStream gazeOfTier(const Tier& tier, const QString& file, Problems& problems);

/// One tier for each text of the labels, named by it. Throws InputError past the limit on speakers.
std::vector<Track> tiersBySpeaker(const Tier& tier, const QString& file);

} // namespace murmr
