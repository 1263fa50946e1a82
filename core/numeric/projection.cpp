#include "core/numeric/projection.h"

#include <Eigen/Eigenvalues>

#include <numbers>

namespace murmr {
namespace {

using Matrix = Eigen::MatrixXd;
using Solver = Eigen::SelfAdjointEigenSolver<Matrix>;

/// One column for each point.
Matrix toMatrix(const Points& points) {
    return Eigen::MatrixXf::Map(points.values().data(), points.dimensions(), points.size()).cast<double>();
}

Points toPoints(const Matrix& matrix) {
    Points points(matrix.cols(), matrix.rows());
    Eigen::MatrixXf::Map(points.values().data(), matrix.rows(), matrix.cols()) = matrix.cast<float>();
    return points;
}

Matrix centred(const Matrix& matrix) {
    return matrix.colwise() - matrix.rowwise().mean();
}

Matrix meanProducts(const Matrix& first, const Matrix& second) {
    return first * second.transpose() / std::max<double>(first.cols(), 1);
}

/// The eigenvectors as rows, by falling eigenvalue.
Matrix fallingAxes(const Solver& solver) {
    return solver.eigenvectors().rowwise().reverse().transpose();
}

Matrix whitening(Matrix covariance, double ridge) {
    covariance.diagonal().array() += ridge;
    return Solver(covariance).operatorInverseSqrt();
}

} // namespace

Points principalComponents(const Points& points, std::size_t axes) {
    const Matrix values = centred(toMatrix(points));
    const auto present = static_cast<Eigen::Index>(std::min(axes, points.dimensions()));
    Matrix projection = Matrix::Zero(axes, values.rows());
    projection.topRows(present) = fallingAxes(Solver(meanProducts(values, values))).topRows(present);
    return toPoints(projection * values);
}

SlowComponents slowComponents(const Points& points, const Indices& fitted, std::span<const LaggedPair> pairs,
                              double ridge) {
    const Matrix sample = toMatrix(points.subset(fitted));
    const Eigen::VectorXd mean = sample.rowwise().mean();
    const Matrix values = toMatrix(points).colwise() - mean;
    const Matrix white = whitening(meanProducts(sample, sample) - mean * mean.transpose(), ridge);
    Matrix partnerSums = Matrix::Zero(values.rows(), values.cols());
    for (const auto& [earlier, later] : pairs) {
        partnerSums.col(earlier) += values.col(later);
    }
    const Matrix lagged =
        white * (values * partnerSums.transpose()) * white / std::max<double>(pairs.size(), 1);
    const Solver solver(Matrix((lagged + lagged.transpose()) / 2));
    const Eigen::VectorXd persistence = solver.eigenvalues().reverse();
    return {toPoints(Matrix(fallingAxes(solver) * white) * values), {persistence.begin(), persistence.end()}};
}

Points whitenedWithinClusters(const Points& points, const Labels& labels, const Indices& fitted,
                              double ridge) {
    const Points sample = points.subset(fitted);
    const Labels own = subsetOf(labels, fitted);
    const Matrix offsets =
        toMatrix(sample) - toMatrix(meansOf(sample, own).subset(Indices(own.begin(), own.end())));
    return toPoints(whitening(meanProducts(offsets, offsets), ridge) * toMatrix(points));
}

Points spreadEvenly(const Points& points, double distance) {
    const Matrix values = toMatrix(points);
    // Whitened, the points are the corners of a regular simplex. The nudge parts those that coincide.
    const Matrix nudge = 1e-3 * distance * Matrix::Identity(values.rows(), values.cols());
    const Matrix offsets = centred(values + nudge);
    const Matrix corners = whitening(offsets * offsets.transpose(), 1e-10 * distance * distance) * offsets;
    return toPoints((corners * (distance / std::numbers::sqrt2)).colwise() + values.rowwise().mean());
}

} // namespace murmr
