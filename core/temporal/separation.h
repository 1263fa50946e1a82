#pragma once

#include "core/temporal/first_clusters.h"

namespace murmr {

/// All of the quality but the latent silhouette: clusters the plain summaries of the sample's windows, and
/// those of the same windows in surrogate streams.
PatternQuality separationOf(std::span<const Session> sessions, std::span<const Feature> features,
                            const WindowSample& sample, const FirstClusters& first, const Settings& settings,
                            const Job& job);

} // namespace murmr
