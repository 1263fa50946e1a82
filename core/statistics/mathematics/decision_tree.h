#pragma once

#include "core/base/job.h"
#include "core/numeric/points.h"

#include <limits>

namespace murmr::stats {

/// What a path through a tree asks of one feature: low < value ≤ high.
struct FeatureRange {
    std::size_t feature = 0;
    double low = -std::numeric_limits<double>::infinity();
    double high = std::numeric_limits<double>::infinity();
    /// The product of the shares of training points that took the path at each split on this feature.
    double passingShare = 1;

    bool contains(std::span<const float> point) const {
        return low < point[feature] && point[feature] <= high;
    }
};

/// A node of a tree, with the path that leads to it.
struct TreeRegion {
    /// One per feature on the path, in the order in which it meets them.
    std::vector<FeatureRange> ranges;
    /// Its training points in each class.
    std::vector<double> counts;

    bool contains(std::span<const float> point) const;
    double size() const;
    /// The first of the largest classes.
    std::int32_t label() const;
};

/// The regions of each list cover all points, without overlap.
struct DecisionTree {
    std::vector<TreeRegion> leaves;
    /// The same predictions in the fewest nodes: without the splits that change none.
    std::vector<TreeRegion> rules;

    std::int32_t predict(std::span<const float> point) const;
};

/// Grows shallow CART classifiers, by Gini impurity, on any part of one set of points, which it sorts only
/// once.
class TreeGrower {
public:
    /// The points must be known, and outlive the grower.
    explicit TreeGrower(const Points& points, const Job& job = Job());

    /// From the points with a label from 0 to classCount − 1; those with a negative one are held out.
    /// Of equally good splits it takes the first feature and the lowest threshold.
    DecisionTree grow(const Labels& labels, int classCount, int depth, const Job& job = Job()) const;

private:
    const Points& m_points;
    /// For each feature, the points in rising order.
    std::vector<Indices> m_orders;
};

} // namespace murmr::stats
