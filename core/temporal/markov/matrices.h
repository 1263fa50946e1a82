#pragma once

#include "core/numeric/points.h"

#include <Eigen/Cholesky>

namespace murmr::markov {

using Rows = Eigen::Matrix<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

inline auto rowsOf(const Points& points) {
    return Rows::Map(points.values().data(), points.size(), points.dimensions());
}

inline auto rowsOf(Points& points) {
    return Rows::Map(points.values().data(), points.size(), points.dimensions());
}

} // namespace murmr::markov
