#pragma once

#include "core/temporal/features/indicators.h"

namespace murmr::markov {

/// The steps of one pair or one group.
struct Sequence {
    const Points* steps = nullptr;
    /// For a pair, its group's phase at each step. Empty stands for phase 0 throughout.
    std::span<const std::int32_t> phases;

    std::int32_t phaseAt(std::size_t step) const { return phases.empty() ? 0 : phases[step]; }
};

/// A hidden Markov model with normal emissions. A state is drawn anew at a steady rate, and whenever the
/// phase changes. A set of indicators that is unknown in a step is left out of its likelihood.
struct Chain {
    /// A row for each state. Unknown for a set of indicators that the study lacks.
    Points means;
    /// Shared by the states, and 0 between different sets of indicators.
    Points covariance;
    /// For each phase, the probability with which each state is drawn.
    Points odds;
    /// Draws per step.
    float drawRate = 0;
    /// Multiplies the log-likelihood in likeliestPath(). Above 1 only where the user asks for more states
    /// than the data bears out.
    float pathWeight = 1;

    std::size_t states() const { return means.size(); }
    /// Whether it can be decoded with, as one from a damaged file may not.
    bool isSound(std::size_t phases) const;
    /// With state `order[i]` as state i.
    Chain reordered(const Indices& order) const;
    bool operator==(const Chain&) const = default;
};

/// A chain that is ready to be applied. Threads may share it.
class Decoder {
public:
    explicit Decoder(Chain chain);

    /// Viterbi's algorithm.
    Labels likeliestPath(const Sequence& sequence) const;
    /// The probability of each state at each step, given the whole sequence.
    Points posterior(const Sequence& sequence) const;

private:
    /// For each step and state, up to a constant for the step.
    Points logLikelihoods(const Points& steps) const;
    float drawRateAt(const Sequence& sequence, std::size_t step) const;

    Chain m_chain;
    /// With one covariance, the log-likelihood is linear: a row for each indicator, then one for each set's
    /// constant, and a column for each state.
    Points m_coefficients;
};

} // namespace murmr::markov
