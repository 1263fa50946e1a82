#pragma once

#include "core/project/run.h"
#include "core/temporal/results/pattern_text.h"

namespace murmr {

/// Up to `count` examples of a pattern or a phase, as indices into Patterns::windows, from different sessions
/// and pairs where possible. The first is the most typical, and no two of one pair overlap.
std::vector<std::size_t> examplesOf(const Run& run, PatternLevel level, int cluster, std::size_t count);

} // namespace murmr
