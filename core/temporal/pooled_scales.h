#pragma once

#include "core/temporal/window_sample.h"

namespace murmr {

/// Takes a pair's z-score to a scale that the study shares.
struct Rescaling {
    double factor = 1;
    double offset = 0;
};

/// For each track of the sample and each feature.
///
/// A pair's mean and deviation depend on its habits, which z-scores should remove, but also on which patterns
/// its session happened to hold, and that moves one pattern to other z-scores in each session. So both are
/// shrunk towards the study's, by the share of the differences between pairs that chance explains.
std::vector<std::vector<Rescaling>> pooledScales(const WindowSample& sample);

} // namespace murmr
