#pragma once

#include "core/statistics/mathematics/decision_tree.h"

namespace murmr::stats {

/// The exact Shapley value of each feature for the tree's probability of each class, by class and then
/// feature. A feature that is left out follows both branches as the training points did, as in shap's
/// TreeExplainer without background data.
std::vector<double> shapleyValues(const DecisionTree& tree, std::span<const float> point);

} // namespace murmr::stats
