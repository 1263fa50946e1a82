#pragma once

#include "core/project/run.h"

namespace murmr::report {

/// The sentences of a methods section on how a run's patterns were found, from what the run did.
QString patternMethods(const Run& run);

} // namespace murmr::report
