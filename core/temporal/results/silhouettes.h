#pragma once

#include "core/temporal/features/study_windows.h"
#include "core/temporal/results/pattern_results.h"

namespace murmr {

/// Sets the three silhouettes from the usable windows' codes and clusters, on a sample of a large study.
void addSilhouettes(PatternQuality& quality, const StudyWindows& study, const Points& codes,
                    const Labels& labels, const Job& job);

} // namespace murmr
