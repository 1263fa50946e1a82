#include "core/import/streams/join.h"

#include "core/import/streams/stamps.h"
#include "core/recording/object_names.h"

#include <QHash>

namespace murmr {
namespace {

/// Interleaves the samples of two streams.
class SampleMerge {
public:
    SampleMerge(const std::vector<Time>& first, const std::vector<Time>& second) {
        for (std::size_t a = 0, b = 0; a < first.size() || b < second.size();) {
            const bool takesFirst = b == second.size() || (a < first.size() && first[a] <= second[b]);
            b += takesFirst && b < second.size() && first[a] == second[b] ? 1 : 0;
            m_order.push_back(takesFirst ? a++ : first.size() + b++);
        }
    }

    template <typename Value>
    void apply(std::vector<Value>& first, const std::vector<Value>& second) const {
        first.insert(first.end(), second.begin(), second.end());
        reorder(first, m_order);
    }

private:
    std::vector<std::size_t> m_order;
};

} // namespace

void join(SpeechStream& speech, SpeechStream& more) {
    speech.segments = speech.segments.united(more.segments);
}

void join(GazeStream& gaze, GazeStream& more) {
    QHash<QString, std::size_t> entries;
    for (std::size_t index = 0; index < gaze.objects.size(); ++index) {
        entries.insert(objectKey(gaze.objects[index].object), index);
    }
    for (ObjectGaze& object : more.objects) {
        if (const auto entry = entries.find(objectKey(object.object)); entry != entries.end()) {
            gaze.objects[*entry].spans = gaze.objects[*entry].spans.united(object.spans);
        } else {
            gaze.objects.push_back(std::move(object));
        }
    }
    gaze.tracked = gaze.tracked.united(more.tracked);
    gaze.isSampled = gaze.isSampled && more.isSampled;
}

void join(RayStream& rays, RayStream& more) {
    const SampleMerge merge(rays.times, more.times);
    merge.apply(rays.times, more.times);
    merge.apply(rays.origins, more.origins);
    merge.apply(rays.directions, more.directions);
}

void join(PoseStream& pose, PoseStream& more) {
    if (!pose.rotations.empty() || !more.rotations.empty()) {
        pose.rotations.resize(pose.times.size(), unknownRotation);
        more.rotations.resize(more.times.size(), unknownRotation);
    }
    const SampleMerge merge(pose.times, more.times);
    merge.apply(pose.times, more.times);
    merge.apply(pose.positions, more.positions);
    merge.apply(pose.rotations, more.rotations);
}

} // namespace murmr
