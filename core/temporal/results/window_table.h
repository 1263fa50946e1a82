#pragma once

#include "core/temporal/features/study_windows.h"
#include "core/temporal/results/pattern_results.h"

namespace murmr {

/// Every window of every pair, and the way from the clusters of the usable ones to the result.
class WindowTable {
public:
    /// Fills patterns.windows, all without a cluster, and reports the sessions in which many can get none.
    WindowTable(Patterns& patterns, std::span<const Session> sessions, const StudyWindows& study);

    /// From the usable windows' codes and clusters: the silhouettes, the map and the named patterns.
    void describe(const Points& codes, const Labels& labels, std::size_t clusters, const Job& job);

    /// Sets the novelty of the usable windows, and reports a problem if any is unfamiliar.
    void setNovelty(const std::function<float(std::size_t)>& noveltyAt, const Job& job);

private:
    PatternWindow& rowOf(std::size_t usable) const;
    void addProfile(Pattern& pattern, const Indices& members, std::span<const MeanSd> overStudy) const;

    Patterns& m_patterns;
    const StudyWindows& m_study;
    /// For each session, where its windows start in patterns.windows, and how many a pair has.
    Indices m_firstRows;
    Indices m_windowsPerPair;
};

} // namespace murmr
