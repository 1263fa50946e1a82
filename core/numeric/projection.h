#pragma once

#include "core/numeric/points.h"

#include <utility>

namespace murmr {

float dotProduct(std::span<const float> first, std::span<const float> second);

/// The centred points along their principal axes, the widest first. Axes that the points lack stay 0.
Points principalComponents(const Points& points, std::size_t axes);

/// Two points of one sequence, a fixed time apart.
using LaggedPair = std::pair<std::size_t, std::size_t>;

struct SlowComponents {
    /// With a variance of at most 1 along each axis.
    Points points;
    /// The lagged covariance along each axis, falling.
    std::vector<double> persistence;
};

/// Time-lagged independent component analysis: the points along the axes on which the pairs differ least, for
/// the spread that the `fitted` points have there. `ridge` is added to every variance, so that axes with next
/// to no spread are not blown up.
SlowComponents slowComponents(const Points& points, const Indices& fitted, std::span<const LaggedPair> pairs,
                              double ridge);

/// The points in coordinates in which the spread of the `fitted` ones around their own cluster's mean, plus
/// `ridge`, is 1 in every direction.
Points whitenedWithinClusters(const Points& points, const Labels& labels, const Indices& fitted,
                              double ridge);

/// The most similar arrangement about the same mean in which all points are `distance` apart. With more
/// points than dimensions + 1 they are only about as far apart.
Points spreadEvenly(const Points& points, double distance);

} // namespace murmr
