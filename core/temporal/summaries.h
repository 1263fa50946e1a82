#pragma once

#include "core/temporal/window_sample.h"

// A few standardised numbers for each window. Where a window lacks a feature, they come from a similar
// window.

namespace murmr {

/// Each feature's mean, then each one's standard deviation.
Points plainSummaries(std::span<const WindowValues> windows, std::size_t features);

/// Those on pooledScales() and with their long tails drawn in, then the lagged correlations between features
/// that the linked windows share most. These carry rhythm: tempo, and what follows what.
Points richSummaries(const WindowSample& sample, std::span<const LaggedPair> links, const Job& job);

} // namespace murmr
