#pragma once

#include "core/temporal/window_sample.h"

namespace murmr {

/// What windows have in common with those soon after them. A pattern lasts for a while and noise does not, so
/// this tells the two apart without labels.
struct LastingTraits {
    /// richSummaries() of each window of the sample, drawn towards the mean of its group's pairs by
    /// `groupWeight`.
    Points summaries;
    /// The same along the axes that last, each scaled by how well it does.
    Points points;
    /// The windows around which little changes. The others may straddle two phases.
    Indices steady;
    /// Steady windows that share no data and are likely to show the same pattern. Empty where the study is
    /// too small to tell; `points` are then the plain summaries, and every window is steady.
    std::vector<LaggedPair> links;
    /// The links join different pairs of a group.
    bool isAcrossPairs = false;

    /// 0 unless they do.
    double groupWeight = 0;
};

LastingTraits lastingTraits(const WindowSample& sample, const Job& job);

} // namespace murmr
