#pragma once

#include "core/import/streams/file_content.h"
#include "core/import/text/flaw.h"

namespace murmr {

/// Whether the text is just a word such as `silent`, as tools label the stretches between utterances.
bool namesSilence(const QString& text);
void reportPauses(const Flaw& pauses, const QString& file, Notes& notes);

/// The labels with words in them. Pauses and noises, such as `(.)`, `[laughs]` and `SIL`, are no speech.
SpeechStream speechOfTier(const Tier& tier, const QString& file, Notes& notes);

/// Each label names the object that is looked at.
GazeStream gazeOfTier(const Tier& tier, const QString& file, Notes& notes);

/// One tier for each text of the labels, named by it. Throws InputError past the limit on speakers.
std::vector<Track> tiersBySpeaker(const Tier& tier, const QString& file);

} // namespace murmr
