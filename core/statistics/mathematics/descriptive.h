#pragma once

#include "core/base/unknown.h"

#include <span>
#include <vector>

// Here and in the other numerics of this folder, unknown values are passed over, and what is undefined
// comes back unknown.

namespace murmr::stats {

/// Values closer than this are equal but for rounding, as are the centralities of a symmetric graph.
inline constexpr double roundingError = 1e-9;

/// Unknown unless the denominator is positive.
inline double ratio(double numerator, double denominator) {
    return denominator > 0 ? numerator / denominator : unknown;
}

struct Summary {
    double count = 0;
    double mean = unknown;
    /// The sample standard deviation, with count − 1.
    double deviation = unknown;
    double least = unknown;
    double most = unknown;

    double range() const { return count > 1 ? most - least : unknown; }
    double variation() const { return ratio(deviation, mean); }
};

Summary summarise(std::span<const double> values);

std::vector<double> knownOf(std::span<const double> values);

/// Interpolated linearly between the two nearest values.
double quantileOf(std::span<const double> values, double share);

/// Each count over the sum of the known ones.
std::vector<double> sharesOf(std::span<const double> counts);

/// In bits, of the distribution that is proportional to the counts.
double entropyOf(std::span<const double> counts);

} // namespace murmr::stats
