#include "core/numeric/projection.h"

#include <Eigen/Eigenvalues>

namespace murmr {

Points principalComponents(const Points& points, std::size_t axes) {
    // One column for each point. The products over many points need no double precision.
    const Eigen::MatrixXd columns =
        Eigen::MatrixXf::Map(points.values().data(), points.dimensions(), points.size()).cast<double>();
    const Eigen::MatrixXf centred = (columns.colwise() - columns.rowwise().mean()).cast<float>();
    const Eigen::MatrixXd covariance =
        Eigen::MatrixXf(centred * centred.transpose()).cast<double>() / std::max<double>(points.size(), 1);
    const auto present = static_cast<Eigen::Index>(std::min(axes, points.dimensions()));
    Eigen::MatrixXf projection = Eigen::MatrixXf::Zero(axes, centred.rows());
    projection.topRows(present) = Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd>(covariance)
                                      .eigenvectors()
                                      .rowwise()
                                      .reverse()
                                      .transpose()
                                      .topRows(present)
                                      .cast<float>();
    const Eigen::MatrixXf projected = projection * centred;
    return {axes, std::span(projected.data(), projected.size())};
}

} // namespace murmr
