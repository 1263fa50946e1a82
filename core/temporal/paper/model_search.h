#pragma once

#include "core/temporal/features/features.h"

#include <span>

namespace murmr::paper {

/// The usual model with one thing changed.
struct ModelTrial {
    /// What was changed, such as `window` or `dropout`, and to what. The first trial changes nothing.
    QString parameter;
    QString value;
    /// All on sessions that took no part in training: the silhouette of their codes, that of their window
    /// summaries under the same clusters, and the mean squared error of their reconstruction.
    double latentSilhouette = unknown;
    double summarySilhouette = unknown;
    double reconstructionError = unknown;
};

/// Trains in the fast mode, and holds out every fourth session, or the last of two or three. Empty for a
/// single session.
std::vector<ModelTrial> searchModels(std::span<const Session> sessions, std::span<const Feature> features,
                                     const Settings& settings, int clusters, const Job& job);

} // namespace murmr::paper
