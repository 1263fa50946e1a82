#pragma once

#include "core/temporal/features/dyad_series.h"

namespace murmr {

/// The mean and the deviation of each feature in a window, side by side. Unknown for a feature without
/// values.
std::vector<float> summaryOf(WindowValues window, std::size_t features);

/// The windows' summaries as comparablePoints().
Points plainSummaries(std::span<const WindowValues> windows, std::size_t features);

/// Z-scores without gaps, in which distances between windows can be measured.
Points comparablePoints(Points points);

} // namespace murmr
