#pragma once

#include "core/temporal/features/indicators.h"

namespace murmr::markov {

struct Tolerance {
    double absolute = 0;
    /// A share of the indicator's value, for rates.
    double relative = 0;

    double varianceAt(double value) const {
        return absolute * absolute + relative * value * relative * value;
    }
};

/// Every parameter of the default method. The means, covariances and odds are learnt from
/// the study.
struct Options {
    /// How long a state is expected to last. Where a study's phases are shorter, theirs is learnt. A pair's
    /// pattern changes this rarely on its own, and freely when the phase does.
    std::chrono::seconds expectedEpisode = 300s;
    /// Neighbouring steps are far from independent, so noise is measured on sums over batches this long.
    std::chrono::seconds batch = 32s;
    /// A pair can take up any pattern in any phase, with at least this probability.
    double leastOdds = 0.01;

    /// By how much an indicator may differ, as a standard deviation, between episodes that are one way of
    /// working. Without this, a large study would make a pattern of each group's habits.
    // clang-format off
    std::array<Tolerance, indicatorCount> tolerances{{
        {0.08}, {0.08, 0.5}, {0.02, 0.25}, {0.10}, // the group's talk
        {0.11}, {0.02, 0.12},                      // the pair's talk
        {0.05, 0.08}, {0.02, 0.12}, {0.2, 0.12},   // gaze
        {0.12}, {0.04}, {0.05}, {0.05},            // position
        {0.02}}};                                  // gaze with talk
    // clang-format on
    /// A habit stays the same from step to step, so it counts this many times in a step's variance.
    double toleranceWeight = 6;
    /// Two states are distinct if an episode of either would lie this many standard deviations from the
    /// other.
    double leastSeparation = 2.75;
    /// Between the pairs of one phase, the stream that differs most counts by this much, by FeatureStream. So
    /// who is speaking, or who stands next to whom, does not by itself part a group that otherwise works as
    /// one.
    std::array<double, 3> leadingStreamWeights{0.35, 0.65, 0.65};
    /// A state with less of the time, or with shorter episodes on average, is part of another.
    double leastShare = 0.015;
    std::chrono::seconds shortestEpisode = 20s;

    /// The search starts from k-means on means over blocks, with `startingStates`, or more if that leaves a
    /// phase with too few patterns.
    std::chrono::seconds startingBlock = 16s;
    int startingStates = 16;
    int startingPatternsPerPhase = 3;
    int mostPhases = 8;
    int mostPatterns = 10;
    /// Rounds of Viterbi training at the start, and for a number of states that may be the final one.
    int rounds = 4;
    /// Of Baum and Welch's, for the final phases.
    int mostRefiningRounds = 20;
    /// Larger studies are fitted on pairs or sessions spread evenly over them, and all are decoded.
    std::size_t mostFittedSteps = 120'000;

    double drawRate() const { return toSeconds(stepLength) / toSeconds(expectedEpisode); }
};

} // namespace murmr::markov
