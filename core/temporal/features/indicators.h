#pragma once

#include "core/numeric/points.h"
#include "core/temporal/features/features.h"

#include <array>

// What the default method observes of a pair or a group, step by step. Unlike the paper's features, an
// indicator is centred on its step, and has the same unit for every pair of the study.

namespace murmr {

inline constexpr std::chrono::seconds stepLength = 2s;

enum class Indicator {
    /// Share of the time in which anyone in the group speaks.
    Talk,
    /// Share in which two or more do.
    Overlap,
    /// Handovers per second in the group.
    Handovers,
    /// The main speaker's share of the surrounding minute, less the shares of all others, from 0 to 0.6.
    Monologue,
    /// Share of the time in which either of the two speaks.
    PairTalk,
    /// Handovers per second between the two.
    PairHandovers,
    /// Share of the time in which both look at one thing.
    JointGaze,
    /// Joint fixations that start, per second.
    JointFixations,
    /// Distinct objects with a joint fixation in the surrounding 10 s.
    SharedObjects,
    /// The natural logarithm of the distance in metres.
    LogDistance,
    /// The square root of the metres per second by which the distance changes.
    RootSpeed,
    /// Hjorth's mobility of the distance in the surrounding 16 s: high where it swings quickly.
    Tempo,
    /// Share of the surrounding 16 s spent closing in, less that spent moving apart.
    Closing,
    /// Covariance of Talk and JointGaze in the surrounding 16 s.
    GazeWithTalk,
};

inline constexpr std::size_t indicatorCount = 14;

constexpr std::size_t columnOf(Indicator indicator) {
    return static_cast<std::size_t>(indicator);
}

/// The farthest that an indicator looks back from its step.
inline constexpr std::chrono::seconds indicatorReach = 30s;

/// Neighbouring indicators that are either all known in a step or all unknown.
struct IndicatorSet {
    std::size_t first = 0;
    std::size_t size = 0;
    FeatureStream stream = FeatureStream::Speech;
};

inline constexpr std::array<IndicatorSet, 5> indicatorSets{{
    {columnOf(Indicator::Talk), 4, FeatureStream::Speech},
    {columnOf(Indicator::PairTalk), 2, FeatureStream::Speech},
    {columnOf(Indicator::JointGaze), 3, FeatureStream::Gaze},
    {columnOf(Indicator::LogDistance), 4, FeatureStream::Pose},
    {columnOf(Indicator::GazeWithTalk), 1, FeatureStream::Gaze},
}};

/// A row of indicators for each step from `skip` on. The last step may be short.
struct SessionIndicators {
    /// The group's talk, and the means of its pairs' gaze and position.
    Points group;
    /// In the order of pairsOf(). Each repeats the group's talk.
    std::vector<Points> pairs;
};

/// Those of other streams than the features' are unknown.
SessionIndicators indicatorsOf(const Session& session, std::span<const Feature> features,
                               const Settings& settings);

/// Whether any of a step's indicators is known.
bool isObserved(std::span<const float> step);

/// An order of pairs or groups by their behaviour alone. Whatever draws from them or adds them up goes by it,
/// so that renaming people or sessions changes no result.
bool comesBefore(const Points& steps, const Points& others);

/// The steps [first, end).
struct StepRange {
    std::size_t first = 0;
    std::size_t end = 0;
};

/// The steps that overlap a span of session time.
StepRange stepsIn(Interval span, const Settings& settings);

/// The mean of each indicator's known values, and unknown where it has none.
using IndicatorMeans = std::array<float, indicatorCount>;
IndicatorMeans meansOver(const Points& steps, StepRange range);

} // namespace murmr
