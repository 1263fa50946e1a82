#pragma once

#include "core/recording/session.h"

// Each feature of a pair at the whole seconds from skip to floor(duration) − 1.
//
// A second of speech or gaze counts as observed when any of it is covered, so blinks leave no holes. A value
// is unknown when its own second was not observed, or under half of the seconds that it looks back on.

namespace murmr {

/// How many seconds the features of speech and of shared objects look back on, their own included.
inline constexpr int contextSeconds = 10;

struct DyadStreams {
    const Member& a;
    const Member& b;
    const Dyad& dyad;
    const Settings& settings;
    Time duration;
};

/// In bits, over the four states: only a speaks, only b, both, neither.
std::vector<double> speakingEntropy(const DyadStreams& streams);
/// |a − b| / (a + b) of speaking time; 0 in silence.
std::vector<double> dominanceRatio(const DyadStreams& streams);
/// Distinct objects with a joint fixation in the context.
std::vector<double> materialDiversity(const DyadStreams& streams);
/// Joint fixations that overlap the second.
std::vector<double> jointFixationCount(const DyadStreams& streams);
/// The mean of the distances at both ends of the second.
std::vector<double> meanDistance(const DyadStreams& streams);
/// 1 where the second starts within the `near` distance, or else 0.
std::vector<double> nearness(const DyadStreams& streams);
/// Metres by which the pair closes in during the second.
std::vector<double> approachRate(const DyadStreams& streams);

} // namespace murmr
