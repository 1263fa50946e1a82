#pragma once

#include "core/analysis/model_file.h"
#include "core/project/project.h"

namespace murmr {

enum class AnalysisScope { Structure, Everything };

/// Why a session cannot be analysed under these settings, if it cannot.
std::optional<Problem> obstacleOf(const Session& session, const Settings& settings);

/// The structure of a session that has no obstacle.
SessionResult resultOf(const SessionEntry& entry, const Session& session, const Settings& settings,
                       const Job& job);

/// Analyses the project's sessions, and stores the result as the current run. A session that cannot be
/// analysed is reported in the run's problems; if none can, it throws InputError.
Run analyse(Project& project, const Settings& settings, AnalysisScope scope, const Job& job = Job());

/// The same, with the patterns of a saved model in place of training.
Run analyse(Project& project, const Settings& settings, const SavedModel& model, const Job& job = Job());

} // namespace murmr
