#pragma once

#include "core/temporal/features/study_windows.h"

// A model that version 0.1.0 saved settles doubtful windows by those around them. The paper's method does
// not.

namespace murmr::paper {

/// Whose windows speak for one that is in doubt: nobody's, its own pair's, or also the rest of its group's.
enum class ContextScope { None, Pair, Group };

/// For each of the study's windows, the cluster of the nearest centroid or, between two, the one that the
/// windows which overlap it by half or more speak for. They count for odds of about 20 to 1 at most.
Labels clustersOf(const StudyWindows& study, const Points& codes, const Points& centroids,
                  ContextScope scope);

} // namespace murmr::paper
