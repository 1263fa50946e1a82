#include "core/structure/fusion.h"

#include <Eigen/Eigenvalues>

namespace murmr {
namespace {

/// Differences below this are rounding.
constexpr double negligible = 1e-9;

/// Each edge's weight as a share of the time that it was measured for.
Eigen::ArrayXd sharesOf(const GraphSeries& series, std::span<const Interval> spans) {
    Eigen::ArrayXd shares(series.edges.size());
    for (Eigen::Index i = 0; i < shares.size(); ++i) {
        const Edge& edge = series.edges[i];
        shares[i] =
            edge.weight / (edge.coverage * toSeconds(spans[i / (series.size * series.size)].length()));
    }
    return shares;
}

double largestKnown(const Eigen::ArrayXd& values) {
    return values.size() > 0 ? values.isNaN().select(-HUGE_VAL, values).maxCoeff() : -HUGE_VAL;
}

bool varies(const Eigen::ArrayXd& values) {
    return largestKnown(values) + largestKnown(-values) > negligible;
}

/// The rows that every column knows.
std::vector<Eigen::Index> completeRows(const std::map<Channel, Eigen::ArrayXd>& columns) {
    std::vector<Eigen::Index> rows;
    for (Eigen::Index row = 0; !columns.empty() && row < columns.begin()->second.size(); ++row) {
        if (std::ranges::all_of(columns, [&](const auto& column) { return isKnown(column.second[row]); })) {
            rows.push_back(row);
        }
    }
    return rows;
}

/// Of the columns' correlation matrix, signed so that the first of the largest entries is positive.
Eigen::VectorXd firstPrincipalAxis(Eigen::MatrixXd columns) {
    columns.rowwise() -= columns.colwise().mean();
    columns.colwise().normalize();
    const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver(columns.transpose() * columns);
    const Eigen::Index last = columns.cols() - 1;
    Eigen::VectorXd axis = solver.eigenvectors().col(last);
    if (solver.eigenvalues()[last] - solver.eigenvalues()[0] < negligible) {
        // Among uncorrelated channels every axis is principal, and only equal loadings favour none.
        axis = Eigen::VectorXd::Ones(columns.cols()).normalized();
    }
    const double largest = axis.cwiseAbs().maxCoeff();
    const double leading = *std::ranges::find_if(std::span(axis.data(), axis.size()), [&](double entry) {
        return std::abs(entry) > largest - negligible;
    });
    return leading < 0 ? Eigen::VectorXd(-axis) : axis;
}

} // namespace

std::vector<FusionTerm> fitFusion(const ChannelGraphs& channels, std::span<const Interval> spans,
                                  std::size_t firstWindow) {
    std::map<Channel, Eigen::ArrayXd> shares;
    for (const auto& [channel, series] : channels) {
        const Eigen::ArrayXd all = sharesOf(series, spans);
        const auto skipped = static_cast<Eigen::Index>(firstWindow) * series.size * series.size;
        if (Eigen::ArrayXd inWindows = all.tail(all.size() - skipped); largestKnown(inWindows) >= 0) {
            shares[channel] = std::move(inWindows);
        }
    }
    const std::vector<Eigen::Index> rows = completeRows(shares);

    std::vector<FusionTerm> terms;
    Eigen::MatrixXd columns(rows.size(), shares.size());
    for (const auto& [channel, values] : shares) {
        if (varies(values(rows))) {
            columns.col(std::ssize(terms)) = values(rows);
            terms.push_back({channel, 0, 0, largestKnown(values)});
        }
    }
    if (terms.empty()) {
        return terms;
    }
    const Eigen::VectorXd axis = firstPrincipalAxis(columns.leftCols(std::ssize(terms)));
    for (Eigen::Index i = 0; i < axis.size(); ++i) {
        terms[i].loading = axis[i];
        terms[i].weight = std::abs(axis[i]) / axis.lpNorm<1>();
    }
    return terms;
}

GraphSeries fuse(const ChannelGraphs& channels, std::span<const Interval> spans,
                 const std::vector<FusionTerm>& terms) {
    GraphSeries fused(channels.at(terms.at(0).channel).size, spans.size());
    Eigen::ArrayXd sum = Eigen::ArrayXd::Zero(std::ssize(fused.edges));
    Eigen::ArrayXd coveringWeight = sum;
    for (const FusionTerm& term : terms) {
        const GraphSeries& series = channels.at(term.channel);
        const Eigen::ArrayXd shares = sharesOf(series, spans);
        for (Eigen::Index i = 0; i < shares.size(); ++i) {
            if (isKnown(shares[i])) {
                sum[i] += term.weight * shares[i] / term.largestShare;
                coveringWeight[i] += term.weight;
                fused.edges[i].coverage += term.weight * series.edges[i].coverage;
            }
        }
    }
    for (Eigen::Index i = 0; i < sum.size(); ++i) {
        Edge& edge = fused.edges[i];
        edge =
            coveringWeight[i] > 0 ? Edge{sum[i] / coveringWeight[i], std::min(edge.coverage, 1.0)} : Edge{};
    }
    return fused;
}

} // namespace murmr
