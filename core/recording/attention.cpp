#include "core/recording/attention.h"

#include "core/recording/object_names.h"
#include "core/recording/ray_gaze.h"

namespace murmr {
namespace {

std::vector<ObjectGaze> withoutIgnored(std::vector<ObjectGaze> objects, const Settings& settings) {
    std::erase_if(objects, [&](const ObjectGaze& gaze) {
        return matchesAnyPhrase(gaze.object, settings.ignoredObjects);
    });
    return objects;
}

Attention fromRays(const RayStream& rays, GazeSource source, const std::vector<SceneObject>& scene,
                   const Settings& settings, const Job& job) {
    GazeStream hits = gazeOnObjects(rays, scene, job);
    Attention attention{source, withoutIgnored(std::move(hits.objects), settings), std::move(hits.tracked)};
    if (scene.empty()) {
        attention.bareRays = rays;
    }
    return attention;
}

} // namespace

Attention attentionOf(const Participant& participant, const std::vector<SceneObject>& scene, bool headAsGaze,
                      const Settings& settings, Interval sessionSpan, const Job& job) {
    Attention named;
    if (const auto& gaze = participant.gaze) {
        named = {GazeSource::Named, withoutIgnored(gaze->objects, settings),
                 gaze->isSampled ? gaze->tracked : IntervalSet({sessionSpan})};
    }
    if (participant.rays && (!scene.empty() || named.objects.empty())) {
        Attention aimed = fromRays(*participant.rays, GazeSource::Rays, scene, settings, job);
        if (!aimed.coverage.isEmpty()) {
            return aimed;
        }
    }
    if (named.coverage.isEmpty() && headAsGaze && participant.pose && !participant.pose->rotations.empty()) {
        return fromRays(headRays(*participant.pose), GazeSource::Head, scene, settings, job);
    }
    return named;
}

Attention jointAttention(const Attention& first, const Attention& second, const Job& job) {
    Attention joint;
    if (first.bareRays.has_value() != second.bareRays.has_value()) {
        return joint;
    }
    joint.coverage = first.coverage.intersected(second.coverage);
    if (first.bareRays) {
        joint.objects = convergingGaze(*first.bareRays, *second.bareRays, job);
        return joint;
    }
    std::map<QString, const IntervalSet*> seenBySecond;
    for (const ObjectGaze& gaze : second.objects) {
        seenBySecond[objectKey(gaze.object)] = &gaze.spans;
    }
    for (const ObjectGaze& gaze : first.objects) {
        if (const auto other = seenBySecond.find(objectKey(gaze.object)); other != seenBySecond.end()) {
            joint.objects.push_back({gaze.object, gaze.spans.intersected(*other->second)});
        }
    }
    return joint;
}

} // namespace murmr
