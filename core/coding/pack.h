#pragma once

#include "core/coding/intake.h"

namespace murmr::coding {

/// Writes the coder's windows as clips into a new file, with the codebook and nothing else of the study.
/// Throws InputError, also where the file exists, since it may hold someone's labels.
void writePack(Project& project, const CodingData& codingData, const QString& coder, const QString& path,
               const Job& job = Job());

/// Adds the labels of a pack that this project wrote. Throws InputError, and then changes nothing.
Intake mergePack(Project& project, const CodingData& codingData, const QString& path, OnConflict onConflict);

} // namespace murmr::coding
