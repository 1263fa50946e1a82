#pragma once

// The degrees of freedom must be positive.

namespace murmr::stats {

/// The chance of a value above this one.
double chiSquareTail(double value, double degreesOfFreedom);
double studentTail(double value, double degreesOfFreedom);
double normalTail(double value);

/// The value that has this chance above it.
double studentCritical(double tail, double degreesOfFreedom);

} // namespace murmr::stats
