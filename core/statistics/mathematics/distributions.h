#pragma once

// The degrees of freedom must be positive.

namespace murmr::stats {

/// The upper-tail probability of this value.
double chiSquareTail(double value, double degreesOfFreedom);
double studentTail(double value, double degreesOfFreedom);
double normalTail(double value);

/// The critical value for this upper-tail probability.
double studentCritical(double tail, double degreesOfFreedom);

} // namespace murmr::stats
