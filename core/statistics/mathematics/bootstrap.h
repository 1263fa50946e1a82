#pragma once

#include "core/statistics/mathematics/descriptive.h"

#include <cstdint>

namespace murmr::stats {

struct Estimate {
    double value = unknown;
    /// A 95% interval.
    double low = unknown;
    double high = unknown;
};

/// A sample's mean, and the means of its resamples.
class BootstrapMean {
public:
    /// Samples that are compared need different seeds.
    BootstrapMean(std::span<const double> values, std::uint64_t seed);

    std::size_t count() const { return m_count; }

    /// Plain percentile intervals are far too narrow for a handful of values, so these take their percentiles
    /// further out, as Student's t does against the normal. They need two values in each sample.
    Estimate estimate() const;
    Estimate minus(const BootstrapMean& other) const;

private:
    std::size_t m_count = 0;
    double m_mean = unknown;
    std::vector<double> m_resampled;
};

} // namespace murmr::stats
