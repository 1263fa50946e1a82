#pragma once

#include "core/base/job.h"
#include "core/numeric/points.h"

namespace murmr {

/// How far two labellings of the same points agree: 1 for the same partition, about 0 by chance.
double adjustedRandIndex(const Labels& first, const Labels& second);

/// The mean silhouette over all points, exact, in quadratic time and linear memory. A point alone in its
/// cluster scores 0. Unknown with fewer than two clusters.
double silhouette(const Points& points, const Labels& labels, const Job& job = Job());

} // namespace murmr
