#pragma once

#include "core/base/job.h"

#include <QString>

#include <vector>

namespace murmr {

inline constexpr int envelopeRate = 100;

/// The peak level, from 0 to 1, of each 1 / envelopeRate s of file time, for drawing.
/// Throws InputError where the file has no sound.
std::vector<float> waveformEnvelope(const QString& path, const Job& job);

} // namespace murmr
