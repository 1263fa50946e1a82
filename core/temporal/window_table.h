#pragma once

#include "core/numeric/points.h"
#include "core/temporal/dyad_series.h"
#include "core/temporal/novelty.h"
#include "core/temporal/patterns.h"
#include "core/temporal/window_context.h"

namespace murmr {

/// Every window of every pair, and the way from the usable ones to the result.
class WindowTable {
public:
    /// Fills patterns.windows, all without a cluster, and notes the sessions in which many can get none.
    WindowTable(Patterns& patterns, std::span<const Session> sessions, const StudySeries& study,
                const Settings& settings, const Job& job);

    /// Views into the study's series.
    const std::vector<WindowValues>& usable() const { return m_values; }

    /// For the usable windows: the cluster of the nearest centroid or, between two, the one that its context
    /// speaks for.
    Labels clustersOf(const Points& codes, const Points& centroids, ContextScope scope) const;

    /// From the usable windows' codes and clusters: the latent silhouette, the map and the unnamed patterns.
    void describe(const Points& codes, const Labels& labels, std::size_t clusters, std::uint64_t seed,
                  const Job& job);

    /// Sets the novelty of the usable windows, with a note if any is unfamiliar.
    void flagUnfamiliar(const FamiliarWindows& familiar, const Job& job);

private:
    Pattern patternOf(const Indices& members) const;

    Patterns& m_patterns;
    /// Where each usable window is in patterns.windows.
    Indices m_rows;
    std::vector<WindowValues> m_values;
    WindowContext m_context;
};

} // namespace murmr
