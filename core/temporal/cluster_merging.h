#pragma once

#include "core/temporal/lasting_traits.h"

#include <map>

namespace murmr {

struct MergeLevel {
    /// For each window of the sample.
    Labels labels;
    /// Of the two clusters that pass for each other most; see ClusterCountEvidence.
    double confusion = 0;
};

/// Cuts the steady windows into many small clusters, then joins the two most confusable until two are left.
/// Unlike k-means, this keeps a rare pattern and does not halve a broad one. By number of clusters; empty
/// without links.
std::map<int, MergeLevel> mergeClusters(const WindowSample& sample, const LastingTraits& traits,
                                        std::uint64_t seed, const Job& job);

} // namespace murmr
