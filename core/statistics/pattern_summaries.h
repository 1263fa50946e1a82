#pragma once

#include "core/statistics/statistic.h"

namespace murmr {

/// What a pattern's card says beside its name and share.
struct PatternSummary {
    /// One translated sentence, which says so where no short rule singles the pattern out.
    QString rule;
    /// Indices into Patterns::windows, from different sessions and pairs where possible. The first is the
    /// most typical, and no two of one pair overlap.
    std::vector<std::size_t> typicalWindows;
};

/// By cluster number, and empty for a run without patterns. Reads the recordings, so call it on a worker.
std::vector<PatternSummary> summarisePatterns(const StatisticInput& input, std::size_t windowsPerPattern = 3,
                                              const Job& job = Job());

} // namespace murmr
