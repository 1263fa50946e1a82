#pragma once

#include "core/numeric/points.h"

// For numbers among which some are NaN.

namespace murmr {

struct MeanSd {
    std::size_t count = 0;
    /// Unknown without any value.
    double mean = 0;
    double deviation = 0;
};

/// Of the known ones among every `stride`th value.
MeanSd meanSdOf(std::span<const float> values, std::size_t stride = 1);
MeanSd meanSdOf(std::span<const double> values);

/// Those of the two sets of values together.
MeanSd pooled(const MeanSd& first, const MeanSd& second);

/// Values that differ less are the same but for rounding.
inline constexpr double leastDeviation = 1e-6;

/// Takes a value to its z-score, which is 0 where all values are the same.
class ZScore {
public:
    explicit ZScore(const MeanSd& meanSd)
        : m_mean(meanSd.mean), m_scale(meanSd.deviation > leastDeviation ? 1 / meanSd.deviation : 0) {}

    float operator()(double value) const { return static_cast<float>((value - m_mean) * m_scale); }

private:
    double m_mean;
    double m_scale;
};

/// Z-scores each coordinate, and cuts it off at ±`limit`. One that no point knows becomes 0.
Points standardised(Points points, float limit);

/// Gives each unknown coordinate the value of the most similar point that knows it. Unlike a constant, this
/// does not set the points with gaps apart. Takes standardised points.
Points filledFromNeighbours(Points points);

} // namespace murmr
