#include "core/numeric/projection.h"

#include <Eigen/Eigenvalues>

#include <numbers>

namespace murmr {
namespace {

using Matrix = Eigen::MatrixXd;
using Solver = Eigen::SelfAdjointEigenSolver<Matrix>;

/// One column for each point. The products over many points are most of the work, and need no double
/// precision.
using Columns = Eigen::MatrixXf;

Columns columnsOf(const Points& points) {
    return Columns::Map(points.values().data(), points.dimensions(), points.size());
}

Points toPoints(const Columns& columns) {
    return {static_cast<std::size_t>(columns.rows()), std::span(columns.data(), columns.size())};
}

Points transformed(const Matrix& transform, const Columns& columns) {
    return toPoints(Columns(transform.cast<float>()) * columns);
}

Matrix centred(const Matrix& matrix) {
    return matrix.colwise() - matrix.rowwise().mean();
}

Matrix meanProducts(const Columns& first, const Columns& second, std::size_t count) {
    return Columns(first * second.transpose()).cast<double>() / std::max<double>(count, 1);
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

float dotProduct(std::span<const float> first, std::span<const float> second) {
    return Eigen::VectorXf::Map(first.data(), std::ssize(first))
        .dot(Eigen::VectorXf::Map(second.data(), std::ssize(second)));
}

Points principalComponents(const Points& points, std::size_t axes) {
    const Columns values = centred(columnsOf(points).cast<double>()).cast<float>();
    const auto present = static_cast<Eigen::Index>(std::min(axes, points.dimensions()));
    Matrix projection = Matrix::Zero(axes, values.rows());
    projection.topRows(present) =
        fallingAxes(Solver(meanProducts(values, values, points.size()))).topRows(present);
    return transformed(projection, values);
}

SlowComponents slowComponents(const Points& points, const Indices& fitted, std::span<const LaggedPair> pairs,
                              double ridge) {
    const Eigen::VectorXf mean = columnsOf(points.subset(fitted)).rowwise().mean();
    const Columns values = columnsOf(points).colwise() - mean;
    const Columns sample = columnsOf(points.subset(fitted)).colwise() - mean;
    const Matrix white = whitening(meanProducts(sample, sample, fitted.size()), ridge);
    Eigen::MatrixXf partnerSums = Eigen::MatrixXf::Zero(values.rows(), values.cols());
    for (const auto& [earlier, later] : pairs) {
        partnerSums.col(earlier) += values.col(later);
    }
    const Matrix lagged = white * meanProducts(values, partnerSums, pairs.size()) * white;
    const Solver solver(Matrix((lagged + lagged.transpose()) / 2));
    const Eigen::VectorXd persistence = solver.eigenvalues().reverse();
    return {transformed(fallingAxes(solver) * white, values), {persistence.begin(), persistence.end()}};
}

Points whitenedWithinClusters(const Points& points, const Labels& labels, const Indices& fitted,
                              double ridge) {
    const Points sample = points.subset(fitted);
    const Labels own = subsetOf(labels, fitted);
    const Columns offsets =
        columnsOf(sample) - columnsOf(meansOf(sample, own).subset(Indices(own.begin(), own.end())));
    return transformed(whitening(meanProducts(offsets, offsets, own.size()), ridge), columnsOf(points));
}

Points spreadEvenly(const Points& points, double distance) {
    const Matrix values = columnsOf(points).cast<double>();
    // Whitened, the points are the corners of a regular simplex. The nudge parts those that coincide.
    const Matrix nudge = 1e-3 * distance * Matrix::Identity(values.rows(), values.cols());
    const Matrix offsets = centred(values + nudge);
    const Matrix corners = whitening(offsets * offsets.transpose(), 1e-10 * distance * distance) * offsets;
    return toPoints(
        ((corners * (distance / std::numbers::sqrt2)).colwise() + values.rowwise().mean()).cast<float>());
}

} // namespace murmr
