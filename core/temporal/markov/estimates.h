#pragma once

#include "core/temporal/markov/chain.h"
#include "core/temporal/markov/options.h"

#include <Eigen/Core>

namespace murmr::markov {

/// A state for each step of each sequence.
using Paths = std::vector<Labels>;

/// What the steps that are given to each state say about it.
class Estimates {
public:
    Estimates(std::span<const Sequence> sequences, const Paths& paths, std::size_t phases,
              const Options& options);

    /// Up to the largest state of the paths.
    std::size_t states() const { return m_states.size(); }
    std::size_t usedStates() const {
        return std::ranges::count_if(m_states, [](const State& state) { return state.episodes > 0; });
    }
    /// Of the observed steps.
    double share(std::size_t state) const;
    /// Episodes per observed step.
    double changeRate() const;
    /// Whether the state has episodes, and they are long enough.
    bool lasts(std::size_t state) const;
    /// Whether it also has enough of the time.
    bool canStand(std::size_t state) const;
    /// Whether most of the two states' time lies in the same phases.
    bool sharePhases(std::size_t first, std::size_t second) const;

    /// The squared Mahalanobis distance of a typical episode of one state from another state, for each of
    /// indicatorSets. Episodes vary by the tolerances and, `withNoise`, by what the other state's noise
    /// leaves in a mean over that episode's length.
    using SetDistances = std::array<double, indicatorSets.size()>;
    SetDistances distances(std::size_t episodeOf, std::size_t from, bool withNoise) const;

    /// The squared distance that a state could have by chance, if its episodes had been picked from the
    /// other's: the cost of saying which they are and where their mean lies, per episode, as in the BIC.
    double distanceByChance(std::size_t state, std::size_t from) const;

    /// Of the states that have any step, in their order.
    Chain chain() const;

private:
    using Vector = Eigen::Matrix<double, indicatorCount, 1>;
    using Matrix = Eigen::Matrix<double, indicatorCount, indicatorCount>;

    struct Batch;

    struct State {
        /// Known steps and their mean, for each indicator.
        Vector counts = Vector::Zero();
        Vector means = Vector::Zero();
        /// The products of the batches' summed deviations from the mean.
        Matrix batchScatter = Matrix::Zero();
        /// Observed steps, by phase.
        Eigen::VectorXd steps;
        double episodes = 0;
    };

    static std::vector<Batch> batchesOf(const Sequence& sequence, const Labels& path, std::size_t longest);
    Vector toleratedVariances(const Vector& means) const;

    Options m_options;
    std::vector<State> m_states;
    double m_steps = 0;
    /// For each indicator, the squares of the steps' deviations from their state's mean.
    Vector m_stepScatter = Vector::Zero();
};

} // namespace murmr::markov
