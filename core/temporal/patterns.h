#pragma once

#include "core/temporal/results/pattern_results.h"

namespace murmr {

/// The patterns of the settings' method, and the default method's phases. The result depends neither on the
/// threads nor on the names of people and sessions. A network's episodes are left to
/// Run::addWindowEpisodes().
Patterns findPatterns(std::span<const Session> sessions, const Settings& settings, const Job& job);

/// The patterns of a saved model in other sessions, without training. Clusters keep the model's numbers and
/// names, so some may be without windows, and the features are the model's. Throws InputError for bytes that
/// are no model, and where the settings' window is not the model's.
Patterns applyModel(const QByteArray& model, std::span<const Session> sessions, const Settings& settings,
                    const Job& job);

/// Only the phases and their episodes, for a session whose run has none.
Patterns findPhases(const Session& session, const Settings& settings, const Job& job);

} // namespace murmr
