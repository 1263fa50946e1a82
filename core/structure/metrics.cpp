#include "core/structure/metrics.h"

#include "core/base/text.h"
#include "core/recording/recording.h"

#include <Eigen/Core>

#include <bitset>
#include <utility>

namespace murmr {
namespace {

/// Bounded, so that the tens of thousands of graphs in a study never touch the heap.
using Weights = Eigen::Matrix<double, Eigen::Dynamic, Eigen::Dynamic, 0, mostParticipants, mostParticipants>;
using Scores = Eigen::Matrix<double, Eigen::Dynamic, 1, 0, mostParticipants, 1>;

std::vector<int> peopleWithCoverage(Graph graph) {
    std::vector<int> people;
    for (int person = 0; person < graph.size; ++person) {
        if (graph.hasCoverage(person)) {
            people.push_back(person);
        }
    }
    return people;
}

/// Fagiolo's coefficient, which for a symmetric matrix is the usual undirected one.
/// `strengths` holds 1 for a binary edge, or the cube root of its weight over the largest.
double meanClustering(const Weights& links, const Weights& strengths) {
    const Weights both = strengths + strengths.transpose();
    const Weights twoSteps = both.lazyProduct(both);
    double sum = 0;
    for (Eigen::Index i = 0; i < links.rows(); ++i) {
        const double degree = links.row(i).sum() + links.col(i).sum();
        const double mutual = links.row(i).dot(links.col(i));
        const double triangles = twoSteps.row(i).dot(both.col(i));
        sum += triangles > 0 ? triangles / (2 * (degree * (degree - 1) - 2 * mutual)) : 0;
    }
    return sum / static_cast<double>(links.rows());
}

/// Squaring 32 times takes 2³² steps of power iteration, which one lone speaker needs: there, the
/// others' scores fall only as 1 / steps.
Scores eigenvectorCentrality(const Weights& scaled) {
    Weights power = scaled + Weights::Identity(scaled.rows(), scaled.cols());
    for (int squaring = 0; squaring < 32; ++squaring) {
        Weights next = power.lazyProduct(power);
        next /= next.maxCoeff();
        const bool hasSettled = (next - power).cwiseAbs().maxCoeff() < 1e-14;
        power = next;
        if (hasSettled) {
            break;
        }
    }
    const Scores scores = power.rowwise().sum().normalized();
    // What is left at this size is the tail of the iteration, and its limit is 0.
    return (scores.array() < 1e-8).select(0, scores);
}

bool isConnected(const Weights& links) {
    std::bitset<mostParticipants> reached = 1;
    for (bool hasGrown = true; hasGrown;) {
        const auto before = reached;
        for (Eigen::Index from = 0; from < links.rows(); ++from) {
            for (Eigen::Index to = 0; to < links.rows(); ++to) {
                reached[to] = reached[to] || (reached[from] && links(from, to) + links(to, from) > 0);
            }
        }
        hasGrown = reached != before;
    }
    return std::cmp_equal(reached.count(), links.rows());
}

} // namespace

QString metricKey(Metric metric) {
    return std::array{"density", "reciprocity", "weighted_reciprocity", "clustering", "weighted_clustering"}
        .at(static_cast<int>(metric));
}

QString metricTitle(Metric metric) {
    return std::array{Text::tr("Density"), Text::tr("Reciprocity"), Text::tr("Weighted reciprocity"),
                      Text::tr("Clustering"), Text::tr("Weighted clustering")}
        .at(static_cast<int>(metric));
}

GraphMetrics measureGraph(Graph graph, bool isDirected) {
    GraphMetrics metrics;
    metrics.centrality.assign(graph.size, unknown);
    const std::vector<int> people = peopleWithCoverage(graph);
    const auto count = std::ssize(people);
    if (count < 2) {
        return metrics;
    }
    const Weights weights = Weights::NullaryExpr(count, count, [&](Eigen::Index from, Eigen::Index to) {
        const double weight = graph.edge(people[from], people[to]).weight;
        return isKnown(weight) ? weight : 0;
    });
    const Weights links = (weights.array() > 0).cast<double>();
    if (links.sum() == 0) {
        metrics.values = {0, unknown, unknown, 0, 0};
        return metrics;
    }
    const Weights scaled = weights / weights.maxCoeff();
    const auto returnedShare = [&](const Weights& matrix) {
        return isDirected ? matrix.cwiseMin(matrix.transpose()).sum() / matrix.sum() : unknown;
    };
    metrics.values = {
        links.sum() / static_cast<double>(count * (count - 1)), returnedShare(links), returnedShare(weights),
        meanClustering(links, links),
        meanClustering(links, scaled.unaryExpr([](double weight) { return std::cbrt(weight); }))};
    const Scores scores = eigenvectorCentrality(scaled);
    for (Eigen::Index i = 0; i < count; ++i) {
        metrics.centrality[people[i]] = scores[i];
    }
    metrics.isDisconnected = !isConnected(links);
    return metrics;
}

} // namespace murmr
