#include "tests/fuzz/soundness.h"

#include <stdexcept>

namespace murmr::fuzz {
namespace {

void requireSoundStream(const IntervalSet& set) {
    require(set == IntervalSet(set.intervals()), "intervals are sorted and apart");
}

void requireSoundStream(const SpeechStream& speech) {
    requireSoundStream(speech.segments);
}

void requireSoundStream(const GazeStream& gaze) {
    requireSoundStream(gaze.tracked);
    for (const ObjectGaze& object : gaze.objects) {
        requireSoundStream(object.spans);
        require(object.spans.intersected(gaze.tracked) == object.spans, "gaze lies in tracked time");
    }
}

void requireSoundStream(const RayStream& rays) {
    require(!rays.times.empty() && std::ranges::is_sorted(rays.times), "rays rise in time");
    require(rays.origins.size() == rays.times.size() && rays.directions.size() == rays.times.size(),
            "each ray is whole");
    for (const auto& [x, y, z] : rays.directions) {
        require(!isKnown(x) || std::abs(std::hypot(x, y, z) - 1) < 1e-6, "directions have unit length");
    }
}

void requireSoundStream(const PoseStream& pose) {
    require(!pose.times.empty() && std::ranges::is_sorted(pose.times) &&
                std::ranges::adjacent_find(pose.times) == pose.times.end(),
            "poses rise strictly in time");
    require(pose.positions.size() == pose.times.size() &&
                (pose.rotations.empty() || pose.rotations.size() == pose.times.size()),
            "each pose is whole");
    for (const auto& [x, y, z] : pose.positions) {
        require(std::isfinite(x + y + z), "positions are known");
    }
    for (const auto& [x, y, z, w] : pose.rotations) {
        require(!isKnown(x) || std::abs(x * x + y * y + z * z + w * w - 1) < 1e-3,
                "rotations have unit length");
    }
}

void requireSoundStream(const Tier& /*tier*/) {}

} // namespace

void require(bool holds, const char* what) {
    if (!holds) {
        throw std::logic_error(what);
    }
}

void requireSound(const FileContent& content) {
    for (const Track& track : content.tracks) {
        std::visit([](const auto& stream) { requireSoundStream(stream); }, track.stream);
    }
    for (const SceneObject& object : content.objects) {
        require(!object.placements.empty() && std::ranges::is_sorted(object.placements, {}, &Placement::time),
                "an object's places rise in time");
    }
}

} // namespace murmr::fuzz
