#pragma once

#include "core/temporal/markov/chain.h"
#include "core/temporal/markov/options.h"

#include <map>

namespace murmr::markov {

/// Some observed steps of the groups, or of the pairs with their groups' phases.
struct TrainingData {
    std::vector<Sequence> sequences;
    /// Unset for the groups.
    std::optional<std::size_t> phases;
};

struct Candidate {
    Chain chain;
    /// Of the two states that are most alike, in standard deviations beyond chance. It is 0 if a state cannot
    /// stand alone, and unknown for a single state.
    double separation = unknown;
};

struct StateSearch {
    /// By their number of states. Training can empty several states at once, so numbers may be missing.
    std::map<std::size_t, Candidate> candidates;
    /// The most states that are all distinct, which may be 1.
    std::size_t distinct = 1;
    /// Steps passed through training.
    std::int64_t trainedSteps = 0;
};

/// Starts with too many states, and joins the two that are most alike until one is left, with Viterbi
/// training in between.
StateSearch searchStates(const TrainingData& data, const Options& options, const Job& job);

/// The chain with this many states, or with fewer if the steps are too few or too alike. Where the data does
/// not bear out so many, the distinct states are cut into parts.
Chain chainWith(std::size_t states, const StateSearch& search, const TrainingData& data,
                const Options& options, const Job& job);

} // namespace murmr::markov
