#pragma once

#include "core/structure/graph.h"

#include <QString>

#include <array>

namespace murmr {

enum class Metric { Density, Reciprocity, WeightedReciprocity, Clustering, WeightedClustering };

inline constexpr std::array allMetrics{Metric::Density, Metric::Reciprocity, Metric::WeightedReciprocity,
                                       Metric::Clustering, Metric::WeightedClustering};

/// The column name.
QString metricKey(Metric metric);
/// The translated name for people to read.
QString metricTitle(Metric metric);

/// Taken over the people with coverage, as networkx defines them. What is undefined is unknown.
struct GraphMetrics {
    std::array<double, allMetrics.size()> values{unknown, unknown, unknown, unknown, unknown};
    /// Eigenvector centrality per person, along out-edges and at unit length.
    std::vector<double> centrality;
    /// The graph has edges but falls into parts, so centrality cannot compare people across them.
    bool isDisconnected = false;

    double operator[](Metric metric) const { return values.at(static_cast<int>(metric)); }
};

GraphMetrics measureGraph(Graph graph, bool isDirected);

} // namespace murmr
