#pragma once

#include "core/temporal/features/study_windows.h"
#include "core/temporal/markov/model.h"
#include "core/temporal/results/pattern_results.h"

namespace murmr {

/// The state that most of the observed steps in a range have, or noCluster if none is observed.
std::int32_t commonestState(const Labels& states, const Points& steps, StepRange range);

/// The path of every group and pair of a study under the default method's model.
class DecodedStudy {
public:
    DecodedStudy(const markov::Model& model, const StudyWindows& study, std::span<const Session> sessions,
                 const Job& job);

    /// Numbers the phases and the patterns by falling size, here and in the model.
    void renumber(markov::Model& model);

    /// For each usable window.
    Labels windowPatterns() const;
    /// Named from the groups' windows.
    std::vector<Pattern> phases(std::size_t count) const;
    /// Those of the groups and, `withPairs`, of the pairs where their nearest window is usable.
    std::vector<Episode> episodes(bool withPairs) const;

private:
    struct GroupWindows {
        Points behaviour;
        Labels phases;
    };

    GroupWindows groupWindows() const;

    const StudyWindows& m_study;
    std::span<const Session> m_sessions;
    std::vector<markov::SessionDecoding> m_decodings;
};

} // namespace murmr
