#pragma once

#include "core/statistics/descriptive.h"

#include <cstdint>

namespace murmr::stats {

/// Of known values, from 1. Those that are equal but for rounding share their mean rank.
std::vector<double> ranksOf(std::span<const double> values);

/// Sums of products about the means. Adding those of several groups correlates within the groups.
struct CoMoments {
    double xx = 0;
    double xy = 0;
    double yy = 0;

    CoMoments& operator+=(const CoMoments& other);
    /// Pearson's r, which is unknown where either side is constant.
    double correlation() const;
};

struct RankCorrelation {
    double rho = unknown;
    /// The places that both series know.
    double count = 0;

    /// Two-sided, from Student's t.
    double p() const;
};

/// Spearman's ρ of two series of one length.
RankCorrelation spearman(std::span<const double> first, std::span<const double> second);

struct LabelCoMoments {
    double count = 0;
    std::vector<CoMoments> byLabel;
};

/// For each label below `labelCount`, of “has this label” at each place with the value `lag` places later.
/// Negative labels are unknown. `labels` and `values` have one length.
LabelCoMoments laggedCoMoments(std::span<const std::int32_t> labels, int labelCount,
                               std::span<const double> values, int lag);

} // namespace murmr::stats
