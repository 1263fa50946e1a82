#pragma once

#include "core/recording/session.h"

// Each feature of a pair at the whole seconds from skip to floor(duration) − 1.
//
// A second of speech or gaze counts as observed when any of it is covered, so blinks leave no holes. A value
// is unknown when its own second was not observed, or under half of the seconds that it looks back on.

namespace murmr {

/// How many seconds the features of speech and of shared objects look back on, their own included.
inline constexpr int contextSeconds = 10;

using Series = std::vector<double>;

struct DyadStreams {
    const Member& a;
    const Member& b;
    const Dyad& dyad;
    const Settings& settings;
    Time duration;
};

/// In bits, over the four states: only a speaks, only b, both, neither.
Series speakingEntropy(const DyadStreams& streams);
/// |a − b| / (a + b) of speaking time; 0 in silence.
Series dominanceRatio(const DyadStreams& streams);
/// Distinct objects with a joint fixation in the context.
Series materialDiversity(const DyadStreams& streams);
/// Joint fixations that overlap the second.
Series jointFixationCount(const DyadStreams& streams);
/// The mean of the distances at both ends of the second.
Series meanDistance(const DyadStreams& streams);
/// 1 where the second starts within the `near` distance, or else 0.
Series nearness(const DyadStreams& streams);
/// Metres by which the pair closes in during the second.
Series approachRate(const DyadStreams& streams);

/// The share of the context in which either speaks.
Series speechShare(const DyadStreams& streams);
/// The share in which both speak.
Series overlapRate(const DyadStreams& streams);
/// The share in which the one who speaks less does.
Series quieterShare(const DyadStreams& streams);
/// The share of the second in which either speaks.
Series speechNow(const DyadStreams& streams);
/// Turns that start in the context.
Series turnCount(const DyadStreams& streams);
/// Those among them before which the other was the last to start one.
Series turnSwitches(const DyadStreams& streams);
/// The share of the second with joint attention.
Series jointAttentionNow(const DyadStreams& streams);
/// Seconds of joint attention per ten observed.
Series jointAttentionDuration(const DyadStreams& streams);
/// Unbroken stretches of it that overlap the context.
Series jointAttentionRate(const DyadStreams& streams);
/// Their mean seconds inside the context; 0 without any.
Series meanJointFixation(const DyadStreams& streams);
/// The mean seconds of the gaps between them, inside the context.
Series interFixationInterval(const DyadStreams& streams);
/// In bits, of the joint time over the objects.
Series objectEntropy(const DyadStreams& streams);
/// The least of the mean distances in the context.
Series leastDistance(const DyadStreams& streams);
/// Their standard deviation.
Series distanceDeviation(const DyadStreams& streams);
/// The share of the context's seconds that start near.
Series nearShare(const DyadStreams& streams);
/// Metres by which the distance changes in the second, either way.
Series relativeSpeed(const DyadStreams& streams);
/// The mean approach rate of the context.
Series approachTrend(const DyadStreams& streams);

} // namespace murmr
