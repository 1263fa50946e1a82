#include "core/recording/growing_streams.h"

namespace murmr {
namespace {

void addSpan(std::vector<Interval>& spans, Interval span) {
    if (!spans.empty() && spans.back().start <= span.start && span.start <= spans.back().end) {
        spans.back().end = std::max(spans.back().end, span.end);
    } else if (!span.isEmpty()) {
        spans.push_back(span);
    }
}

IntervalSet spansOver(std::vector<Interval> spans, Interval span) {
    std::erase_if(spans, [&](Interval each) { return each.clippedTo(span).isEmpty(); });
    return IntervalSet(std::move(spans));
}

/// The samples that bear on a span, by their place in a stream.
class SampleRange {
public:
    SampleRange(const std::vector<Time>& times, Interval span)
        : m_first(
              std::max<std::ptrdiff_t>(std::ranges::lower_bound(times, span.start) - times.begin() - 1, 0)),
          m_end(std::min(std::ranges::upper_bound(times, span.end) - times.begin() + 1, std::ssize(times))) {}

    template <typename Item>
    std::vector<Item> of(const std::vector<Item>& items) const {
        return items.empty() ? items : std::vector(items.begin() + m_first, items.begin() + m_end);
    }

private:
    std::ptrdiff_t m_first;
    std::ptrdiff_t m_end;
};

PoseStream poseOver(const PoseStream& pose, Interval span) {
    const SampleRange range(pose.times, span);
    return {range.of(pose.times), range.of(pose.positions), range.of(pose.rotations)};
}

RayStream raysOver(const RayStream& rays, Interval span) {
    const SampleRange range(rays.times, span);
    return {range.of(rays.times), range.of(rays.origins), range.of(rays.directions), rays.isHeadRelative};
}

} // namespace

void GrowingStreams::addSpeech(Interval span, bool isSpeaking) {
    addSpan(m_heard, span);
    if (isSpeaking) {
        addSpan(m_speech, span);
    }
}

void GrowingStreams::addGaze(Interval span, const QString& object) {
    addSpan(m_tracked, span);
    if (!object.isEmpty()) {
        addSpan(m_objects[object], span);
    }
}

void GrowingStreams::addPose(Time time, const Vec3& position, const Rotation& rotation) {
    if (isKnown(rotation[0]) || !m_pose.rotations.empty()) {
        m_pose.rotations.resize(m_pose.times.size(), unknownRotation);
        m_pose.rotations.push_back(rotation);
    }
    m_pose.times.push_back(time);
    m_pose.positions.push_back(position);
}

void GrowingStreams::addRay(Time time, const Vec3& origin, const Vec3& direction, bool isHeadRelative) {
    const bool isTracked = isKnown(origin[0]) && isKnown(direction[0]);
    m_rays.times.push_back(time);
    m_rays.origins.push_back(isTracked ? origin : unknownPosition);
    m_rays.directions.push_back(isTracked ? direction : unknownPosition);
    m_rays.isHeadRelative = isHeadRelative;
}

Participant GrowingStreams::slice(const QString& name, Interval span) const {
    Participant person{name};
    if (!m_heard.empty()) {
        person.speech = {spansOver(m_speech, span), {}, spansOver(m_heard, span)};
    }
    if (!m_tracked.empty()) {
        person.gaze = {{}, spansOver(m_tracked, span), true};
        for (const auto& [object, spans] : m_objects) {
            person.gaze->objects.push_back({object, spansOver(spans, span)});
        }
    }
    if (!m_pose.times.empty()) {
        person.pose = poseOver(m_pose, span);
    }
    if (!m_rays.times.empty()) {
        person.rays = raysOver(m_rays, span);
    }
    return person;
}

void GrowingStreams::forgetBefore(Time time) {
    const auto forget = [&](std::vector<Interval>& spans) {
        std::erase_if(spans, [&](Interval span) { return span.end < time; });
    };
    forget(m_speech);
    forget(m_heard);
    forget(m_tracked);
    for (auto& [object, spans] : m_objects) {
        forget(spans);
    }
    // With rays, empty entries stay: whether gaze ever named an object decides between rays and named gaze.
    if (m_rays.times.empty()) {
        std::erase_if(m_objects, [](const auto& object) { return object.second.empty(); });
    }
    m_pose = poseOver(m_pose, {time, Time::max()});
    m_rays = raysOver(m_rays, {time, Time::max()});
}

} // namespace murmr
