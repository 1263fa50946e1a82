#pragma once

#include "core/import/session/read_file.h"
#include "core/import/speakers.h"

namespace murmr {

/// Puts what the files hold together, person by person. Throws InputError.
Recording assembleRecording(const SessionFolder& folder, std::vector<LoadedFile> files,
                            const SpeakerMap& speakers);

} // namespace murmr
