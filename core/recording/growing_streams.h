#pragma once

#include "core/recording/recording.h"

#include <map>

namespace murmr {

/// A stretch of one person's streams as they arrive, in session time. Spans may come in any order, and
/// samples must rise.
class GrowingStreams {
public:
    void addSpeech(Interval span, bool isSpeaking);
    /// An empty name is “looking at nothing”.
    void addGaze(Interval span, const QString& object);
    void addPose(Time time, const Vec3& position, const Rotation& rotation);
    void addRay(Time time, const Vec3& origin, const Vec3& direction, bool isHeadRelative);

    /// What bears on the span: spans uncut, and one sample more on each side.
    Participant slice(const QString& name, Interval span = {Time::min(), Time::max()}) const;
    /// Keeps what slices from then on need.
    void forgetBefore(Time time);

private:
    std::vector<Interval> m_speech;
    std::vector<Interval> m_heard;
    std::vector<Interval> m_tracked;
    std::map<QString, std::vector<Interval>> m_objects;
    PoseStream m_pose;
    RayStream m_rays;
};

} // namespace murmr
