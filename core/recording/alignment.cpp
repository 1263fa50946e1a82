#include "core/recording/alignment.h"

#include "core/recording/ray_gaze.h"

#include <Eigen/Geometry>

#include <numbers>

namespace murmr {
namespace {

void retime(std::vector<Time>& times, const Clock& clock) {
    if (clock != Clock{}) {
        std::ranges::transform(times, times.begin(), [&](Time time) { return clock.toShared(time); });
    }
}

void retime(GazeStream& gaze, const Clock& clock) {
    gaze.tracked = onSharedClock(gaze.tracked, clock);
    for (ObjectGaze& object : gaze.objects) {
        object.spans = onSharedClock(object.spans, clock);
    }
}

void moveIntoRoom(Participant& participant, const SpatialTransform& transform) {
    const Eigen::Quaterniond turn(
        Eigen::AngleAxisd(transform.yawDegrees * std::numbers::pi / 180, Eigen::Vector3d::UnitY()));
    const auto turnAndShift = [&](std::vector<Vec3>& vectors, const Vec3& shift) {
        for (Vec3& vector : vectors) {
            Eigen::Map<Eigen::Vector3d> mapped(vector.data());
            mapped = turn * Eigen::Vector3d(mapped) + Eigen::Vector3d(shift.data());
        }
    };
    if (participant.pose) {
        turnAndShift(participant.pose->positions, transform.shift);
        for (Rotation& rotation : participant.pose->rotations) {
            Eigen::Map<Eigen::Quaternionf> mapped(rotation.data());
            mapped = turn.cast<float>() * Eigen::Quaternionf(mapped);
        }
    }
    if (participant.rays && !participant.rays->isHeadRelative) {
        turnAndShift(participant.rays->origins, transform.shift);
        turnAndShift(participant.rays->directions, {});
    }
}

} // namespace

std::optional<int> soundFileOf(const Participant& participant) {
    if (participant.speech && participant.speech->microphone) {
        return participant.speech->microphone;
    }
    const auto& media = participant.media;
    const auto best = std::ranges::min_element(
        media, {}, [](const MediaFile& file) { return std::pair(!file.hasSound, file.hasPicture); });
    return best != media.end() && best->hasSound ? std::optional<int>(best - media.begin()) : std::nullopt;
}

MediaFile adjustedMedia(MediaFile file, const PersonAdjustments& adjustments) {
    const auto chosen = adjustments.mediaClocks.find(file.name());
    if (chosen != adjustments.mediaClocks.end()) {
        file.clock = chosen->second;
        file.clockMethod = ClockMethod::Manual;
    }
    return file;
}

IntervalSet onSharedClock(const IntervalSet& own, const Clock& clock) {
    IntervalSet shared;
    for (const Interval interval : own) {
        shared.append(clock.toShared(interval));
    }
    return shared;
}

Participant aligned(Participant participant, const PersonAdjustments& adjustments) {
    for (MediaFile& file : participant.media) {
        file = adjustedMedia(file, adjustments);
    }
    Clock tableClock = adjustments.tableClock;
    if (const auto sound = soundFileOf(participant); sound && adjustments.tablesFollowSound) {
        tableClock = tableClock.then(participant.media.at(*sound).clock);
    }

    if (auto& speech = participant.speech) {
        const Clock clock = speech->microphone ? participant.media.at(*speech->microphone).clock : tableClock;
        speech->segments = onSharedClock(speech->segments, clock);
        if (speech->heard) {
            speech->heard = onSharedClock(*speech->heard, clock);
        }
    }
    if (participant.gaze) {
        retime(*participant.gaze, tableClock);
    }
    if (participant.pose) {
        retime(participant.pose->times, tableClock);
    }
    if (participant.rays) {
        retime(participant.rays->times, tableClock);
    }

    if (adjustments.transform != SpatialTransform{}) {
        moveIntoRoom(participant, adjustments.transform);
    }
    if (participant.rays && participant.rays->isHeadRelative) {
        participant.rays = raysInRoom(*participant.rays, participant.pose.value_or(PoseStream{}));
    }
    return participant;
}

} // namespace murmr
