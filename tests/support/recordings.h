#pragma once

#include "core/recording/recording.h"

// Small recordings that are quick to work through by hand.

namespace murmr::test {

inline Participant speaker(const QString& name, std::vector<Interval> speech) {
    return {name, SpeechStream{IntervalSet(std::move(speech))}};
}

/// Standing still, with a sample each second from the span's start to its end.
inline PoseStream standing(Vec3 position, Interval span) {
    PoseStream pose;
    for (Time time = span.start; time <= span.end; time += 1s) {
        pose.times.push_back(time);
        pose.positions.push_back(position);
    }
    return pose;
}

inline PoseStream joined(PoseStream first, const PoseStream& second) {
    first.times.insert(first.times.end(), second.times.begin(), second.times.end());
    first.positions.insert(first.positions.end(), second.positions.begin(), second.positions.end());
    return first;
}

inline GazeStream lookingAt(const QString& object, Interval span) {
    return {{{object, IntervalSet({span})}}, IntervalSet({span})};
}

} // namespace murmr::test
