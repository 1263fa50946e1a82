#pragma once

#include "core/project/project.h"

namespace murmr {

/// Gives the patterns of a new run the names that the user gave to the same patterns in earlier runs.
/// Two patterns are the same where each holds over 60% of the other's time, among the pairs that both runs
/// have. A name that matches no pattern is reported as a problem, and is tried again for later runs.
void inheritNames(const Project& project, Run& run);

/// Project::namePattern(), also for the same pattern in the runs that samples were drawn from, so that their
/// codes and labels follow.
void namePattern(Project& project, RunId run, int cluster, const QString& name);

/// Throws InputError for a name that another pattern of the run has.
void checkPatternName(const Run& run, int cluster, const QString& name);

} // namespace murmr
