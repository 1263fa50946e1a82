#pragma once

#include "core/statistics/mathematics/descriptive.h"

#include <cstdint>

namespace murmr::stats {

inline constexpr int tertileCount = 3;

/// Cuts values into thirds. A value on a cut goes below it, so equal values may leave a bin empty.
class Tertiles {
public:
    explicit Tertiles(std::span<const double> values);

    /// From 0 to 2, or −1 for an unknown value.
    std::int32_t binOf(double value) const;

private:
    double m_lower;
    double m_upper;
};

/// Pearson's test of independence, without Yates's correction, over the rows and columns that have counts.
/// With fewer than two of either, only the counts are known.
struct ChiSquare {
    double total = 0;
    int filledRows = 0;
    int filledColumns = 0;
    double statistic = unknown;
    double smallestExpected = unknown;

    double degreesOfFreedom() const { return (filledRows - 1) * (filledColumns - 1); }
    double p() const;
    double cramersV() const;
};

/// Of a table of counts, row by row.
ChiSquare chiSquareOf(std::span<const double> counts, std::size_t columns);

} // namespace murmr::stats
