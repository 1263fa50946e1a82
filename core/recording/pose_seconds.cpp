#include "core/recording/pose_seconds.h"

#include <Eigen/Geometry>

namespace murmr {
namespace {

/// `between(before, after, share)` gives the value that lies `share` of the way from one sample to the next.
template <typename Between>
std::vector<Vec3> onSeconds(const std::vector<Time>& times, Interval sessionSpan, Between between) {
    std::vector<Vec3> values(floorSecond(sessionSpan.length()) + 1, unknownPosition);
    std::size_t after = 0;
    for (Time time = sessionSpan.start; Vec3 & value : values) {
        while (after < times.size() && times[after] < time) {
            ++after;
        }
        if (after == times.size()) {
            break;
        }
        if (times[after] == time) {
            Eigen::Vector3d::Map(value.data()) = between(after, after, 0.0);
        } else if (after > 0 && times[after] - times[after - 1] <= longestPoseGap) {
            const Time before = times[after - 1];
            Eigen::Vector3d::Map(value.data()) =
                between(after - 1, after, toSeconds(time - before) / toSeconds(times[after] - before));
        }
        time += 1s;
    }
    return values;
}

} // namespace

std::vector<Vec3> positionsOnSeconds(const PoseStream& pose, Interval sessionSpan) {
    return onSeconds(pose.times, sessionSpan, [&](std::size_t before, std::size_t after, double share) {
        const Eigen::Vector3d from(pose.positions[before].data());
        return (from + share * (Eigen::Vector3d(pose.positions[after].data()) - from)).eval();
    });
}

std::vector<Vec3> headingsOnSeconds(const PoseStream& pose, Interval sessionSpan) {
    if (pose.rotations.empty()) {
        return {};
    }
    const auto forward = [&](std::size_t sample) {
        return (Eigen::Quaternionf(pose.rotations[sample].data()) * Eigen::Vector3f::UnitZ())
            .cast<double>()
            .eval();
    };
    return onSeconds(pose.times, sessionSpan, [&](std::size_t before, std::size_t after, double share) {
        return ((1 - share) * forward(before) + share * forward(after)).normalized().eval();
    });
}

std::vector<double> distancesBetween(const std::vector<Vec3>& first, const std::vector<Vec3>& second) {
    std::vector<double> distances(std::min(first.size(), second.size()));
    std::ranges::transform(first, second, distances.begin(), [](const Vec3& a, const Vec3& b) {
        return (Eigen::Vector3d(a.data()) - Eigen::Vector3d(b.data())).norm();
    });
    return distances;
}

} // namespace murmr
