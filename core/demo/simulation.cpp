#include "core/demo/simulation.h"

#include "core/demo/streams.h"

namespace murmr {
namespace {

GazeStream gazeStreamOf(const demo::Script& script, int person) {
    GazeStream gaze{.isSampled = demo::isGazeSampled(script.options)};
    for (const auto& [span, object] : demo::gazeRowsOf(script, person)) {
        gaze.tracked.append(span);
        if (object.isEmpty() || span.isEmpty()) {
            continue;
        }
        const auto known = std::ranges::find(gaze.objects, object, &ObjectGaze::object);
        ObjectGaze& entry =
            known != gaze.objects.end() ? *known : gaze.objects.emplace_back(ObjectGaze{object});
        entry.spans.append(span);
    }
    return gaze;
}

SceneObject sceneObjectOf(const demo::Prop& prop) {
    const auto toVec3 = [](const QVector3D& vector) { return Vec3{vector.x(), vector.y(), vector.z()}; };
    const QQuaternion turn = demo::turnedBy(prop.yaw);
    return {prop.name,
            prop.kind == demo::Prop::Kind::Ball ? SceneObject::Shape::Sphere : SceneObject::Shape::Box,
            {{Time{},
              toVec3(prop.centre),
              toVec3(prop.halfSize),
              {turn.x(), turn.y(), turn.z(), turn.scalar()}}}};
}

} // namespace

SimulatedSession simulateSession(const SimulationOptions& options, int index) {
    const demo::Script script(options, index);
    Recording recording{script.name};
    for (int person = 0; person < options.people; ++person) {
        Participant& participant =
            recording.participants.emplace_back(Participant{script.actors[person].name});
        if (options.hasSpeech) {
            participant.speech = SpeechStream{script.actors[person].speech};
        }
        if (options.hasGaze) {
            participant.gaze = gazeStreamOf(script, person);
        }
        if (options.hasPose) {
            participant.pose = demo::poseOf(script, person);
        }
    }
    std::ranges::transform(script.room.props, std::back_inserter(recording.objects), sceneObjectOf);
    return {std::move(recording), script.phases};
}

} // namespace murmr
