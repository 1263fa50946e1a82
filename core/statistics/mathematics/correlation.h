#pragma once

#include "core/statistics/mathematics/descriptive.h"

#include <cstdint>

namespace murmr::stats {

/// Ranks the known values from 1. Those that are equal but for rounding share their mean rank.
std::vector<double> ranksOf(std::span<const double> values);

/// Sums of products about the means. Adding those of several groups correlates within the groups.
struct CrossProducts {
    double xx = 0;
    double xy = 0;
    double yy = 0;

    CrossProducts& operator+=(const CrossProducts& other);
    /// Pearson's r, which is unknown where either side is constant.
    double correlation() const;
};

struct RankCorrelation {
    double rho = unknown;
    /// The number of positions at which both series are known.
    double count = 0;

    /// Two-sided, from Student's t.
    double p() const;
};

/// Spearman's ρ of two series of one length.
RankCorrelation spearman(std::span<const double> first, std::span<const double> second);

struct LabelCrossProducts {
    double count = 0;
    std::vector<CrossProducts> byLabel;
};

/// For each label below `labelCount`, the cross products of its 0/1 indicator with the value `lag` places
/// later.
/// Negative labels are unknown. `labels` and `values` have one length.
LabelCrossProducts laggedCrossProducts(std::span<const std::int32_t> labels, int labelCount,
                                       std::span<const double> values, int lag);

} // namespace murmr::stats
