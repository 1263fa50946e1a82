#pragma once

#include "core/numeric/points.h"

#include <functional>

namespace murmr::test {

/// Point i lies around `gap` on axis i % clusters. The tests' values from scikit-learn 1.9 are for the same:
/// x[i, j] = sin((i·i % 1009)·(j + 1) + j) + gap·(i % clusters == j).
Points formulaPoints(std::size_t count, std::size_t dimensions, std::size_t clusters, double gap);
Labels formulaLabels(std::size_t count, std::size_t clusters);

/// Normal noise around the same centres.
Points randomBlobs(std::size_t count, std::size_t dimensions, std::size_t clusters, double gap);

/// Where each point's coordinates start.
std::vector<const float*> startsOf(const Points& points);

/// How far the 15 nearest neighbours on a map are also near in the original, from 0.5 by chance to 1.
/// Averaged over at most 2,000 of the points, each against all others.
double trustworthiness(const Points& original, const Points& map);

/// Calls `check` once with each set of vector instructions that this processor can run.
void forEachInstructionSet(const std::function<void()>& check);

} // namespace murmr::test
