#include "core/demo/streams.h"

namespace murmr::demo {
namespace {

std::vector<Time> trackedSampleTimes(const Script& script, int person, int rate) {
    std::vector<Time> times;
    const std::int64_t last = script.options.duration * rate / 1s;
    times.reserve(last + 1);
    for (std::int64_t sample = 0; sample <= last; ++sample) {
        if (const Time time = atSecond(sample) / rate; script.actors[person].tracked.contains(time)) {
            times.push_back(time);
        }
    }
    return times;
}

} // namespace

bool isGazeSampled(const SimulationOptions& options) {
    return options.sampleRate || options.trackingLoss > 0;
}

std::vector<GazeRow> gazeRowsOf(const Script& script, int person) {
    std::vector<GazeRow> rows;
    if (isGazeSampled(script.options)) {
        const std::vector<Time> times =
            trackedSampleTimes(script, person, script.options.sampleRate.value_or(10));
        rows.reserve(times.size());
        for (std::size_t index = 0; index < times.size(); ++index) {
            const Time start = times[index];
            const Time next = times[std::min(index + 1, times.size() - 1)];
            rows.push_back({{start, std::min(next, start + longestGazeSample)},
                            script.nameOf(script.glanceAt(person, start).target)});
        }
        return rows;
    }
    constexpr Time saccade = 50ms;
    const std::vector<Glance>& glances = script.actors[person].glances;
    for (std::size_t index = 0; index < glances.size(); ++index) {
        const Time end =
            index + 1 < glances.size() ? glances[index + 1].start - saccade : script.options.duration;
        if (glances[index].target.kind != GazeTarget::Kind::Nothing) {
            rows.push_back({{glances[index].start, end}, script.nameOf(glances[index].target)});
        }
    }
    return rows;
}

PoseStream poseOf(const Script& script, int person) {
    PoseStream pose{trackedSampleTimes(script, person, script.options.sampleRate.value_or(1))};
    pose.positions.reserve(pose.times.size());
    pose.rotations.reserve(pose.times.size());
    for (const Time time : pose.times) {
        const QVector3D head = script.headAt(person, time);
        const QQuaternion rotation = script.headRotationAt(person, time);
        pose.positions.push_back({asLogged(head.x()), asLogged(head.y()), asLogged(head.z())});
        pose.rotations.push_back({rotation.x(), rotation.y(), rotation.z(), rotation.scalar()});
    }
    return pose;
}

} // namespace murmr::demo
