#include "core/recording/ray_gaze.h"

#include "core/base/parallel.h"
#include "core/recording/object_names.h"

#include <Eigen/Geometry>

#include <algorithm>
#include <map>

namespace murmr {
namespace {

using Point = Eigen::Vector3d;

constexpr int hitsNothing = -1;
constexpr double neverHit = std::numeric_limits<double>::infinity();
constexpr std::size_t raysPerBlock = 2048;

Point pointOf(const Vec3& vector) {
    return {vector[0], vector[1], vector[2]};
}

Vec3 vec3Of(const Point& point) {
    return {point.x(), point.y(), point.z()};
}

Eigen::Quaterniond quaternionOf(const Rotation& rotation) {
    return Eigen::Quaterniond(rotation[3], rotation[0], rotation[1], rotation[2]).normalized();
}

bool isTracked(const RayStream& rays, std::size_t index) {
    return isKnown(rays.directions[index][0]) && isKnown(rays.origins[index][0]);
}

/// How far along the ray the box begins. A box that holds the origin, such as one's own head, is not hit.
double distanceToBox(const Point& origin, const Point& direction, const Vec3& halfSize) {
    double enter = -neverHit;
    double leave = neverHit;
    for (int axis = 0; axis < 3; ++axis) {
        const double half = halfSize[axis];
        if (direction[axis] != 0) {
            const double nearSide = std::copysign(half, -direction[axis]);
            enter = std::max(enter, (nearSide - origin[axis]) / direction[axis]);
            leave = std::min(leave, (-nearSide - origin[axis]) / direction[axis]);
        } else if (std::abs(origin[axis]) > half) {
            return neverHit;
        }
    }
    return enter > 0 && enter <= leave ? enter : neverHit;
}

double distanceToObject(const Vec3& origin, const Vec3& direction, SceneObject::Shape shape,
                        const Placement& placement) {
    const bool isSphere = shape == SceneObject::Shape::Sphere;
    const Point toCentre = pointOf(placement.centre) - pointOf(origin);
    const Point half = pointOf(placement.halfSize);
    const double along = toCentre.dot(pointOf(direction));
    // The sphere around a box turns most rays away cheaply.
    const double squaredRadius = isSphere ? half.x() * half.x() : half.squaredNorm();
    const double squaredDepth = squaredRadius - (toCentre.squaredNorm() - along * along);
    if (!(squaredDepth >= 0) || squaredRadius == 0) {
        return neverHit;
    }
    if (isSphere) {
        const double enter = along - std::sqrt(squaredDepth);
        return enter > 0 ? enter : neverHit;
    }
    const Eigen::Quaterniond toBox = quaternionOf(placement.rotation).conjugate();
    return distanceToBox(toBox * -toCentre, toBox * pointOf(direction), placement.halfSize);
}

/// Writes the index of the first object that each of the rays from `first` on hits.
void castRays(const RayStream& rays, const std::vector<SceneObject>& objects, std::size_t first,
              std::span<int> hits) {
    std::vector<double> nearest(hits.size(), neverHit);
    for (int index = 0; index < std::ssize(objects); ++index) {
        const SceneObject& object = objects[index];
        const std::vector<Placement>& placements = object.placements;
        if (placements.empty()) {
            continue;
        }
        auto next = std::ranges::upper_bound(placements.begin() + 1, placements.end(), rays.times[first], {},
                                             &Placement::time);
        for (std::size_t ray = 0; ray < hits.size(); ++ray) {
            while (next != placements.end() && next->time <= rays.times[first + ray]) {
                ++next;
            }
            const double distance = distanceToObject(rays.origins[first + ray], rays.directions[first + ray],
                                                     object.shape, *(next - 1));
            if (distance < nearest[ray]) {
                nearest[ray] = distance;
                hits[ray] = index;
            }
        }
    }
}

} // namespace

Interval gazeSampleSpan(const std::vector<Time>& times, std::size_t index) {
    const Time next = times[std::min(index + 1, times.size() - 1)];
    return {times[index], std::min(next, times[index] + longestGazeSample)};
}

RayStream raysInRoom(const RayStream& headRelative, const PoseStream& pose) {
    const std::size_t count = headRelative.times.size();
    RayStream placed{headRelative.times, std::vector(count, unknownPosition),
                     std::vector(count, unknownPosition)};
    std::size_t after = 0;
    for (std::size_t ray = 0; ray < count && !pose.rotations.empty(); ++ray) {
        const Time time = headRelative.times[ray];
        while (after < pose.times.size() && pose.times[after] < time) {
            ++after;
        }
        if (after == pose.times.size() || (after == 0 && pose.times[0] > time)) {
            continue;
        }
        const std::size_t before = pose.times[after] == time ? after : after - 1;
        const Time gap = pose.times[after] - pose.times[before];
        if (gap > longestPoseGap || !isTracked(headRelative, ray)) {
            continue;
        }
        const double share = before == after ? 0 : toSeconds(time - pose.times[before]) / toSeconds(gap);
        const Eigen::Quaterniond turn =
            quaternionOf(pose.rotations[before]).slerp(share, quaternionOf(pose.rotations[after]));
        const Point head =
            (1 - share) * pointOf(pose.positions[before]) + share * pointOf(pose.positions[after]);
        placed.origins[ray] = vec3Of(head + turn * pointOf(headRelative.origins[ray]));
        placed.directions[ray] = vec3Of(turn * pointOf(headRelative.directions[ray]));
    }
    return placed;
}

RayStream headRays(const PoseStream& pose) {
    RayStream rays{pose.times, pose.positions, {}};
    rays.directions.reserve(pose.rotations.size());
    for (const Rotation& rotation : pose.rotations) {
        rays.directions.push_back(vec3Of(quaternionOf(rotation) * Point::UnitZ()));
    }
    return rays;
}

GazeStream gazeOnObjects(const RayStream& rays, const std::vector<SceneObject>& objects, const Job& job) {
    std::vector<int> hits(rays.times.size(), hitsNothing);
    parallelFor((hits.size() + raysPerBlock - 1) / raysPerBlock, job, [&](std::size_t block) {
        const std::size_t first = block * raysPerBlock;
        castRays(rays, objects, first,
                 std::span(hits).subspan(first, std::min(raysPerBlock, hits.size() - first)));
    });

    GazeStream gaze{.isSampled = true};
    std::map<QString, std::size_t> entryOfKey;
    std::vector<std::size_t> entryOfObject;
    for (const SceneObject& object : objects) {
        const auto [entry, isNew] = entryOfKey.try_emplace(objectKey(object.name), gaze.objects.size());
        if (isNew) {
            gaze.objects.push_back({object.name, {}});
        }
        entryOfObject.push_back(entry->second);
    }
    for (std::size_t ray = 0; ray < hits.size(); ++ray) {
        if (isTracked(rays, ray)) {
            const Interval span = gazeSampleSpan(rays.times, ray);
            gaze.tracked.append(span);
            if (hits[ray] != hitsNothing) {
                gaze.objects[entryOfObject[hits[ray]]].spans.append(span);
            }
        }
    }
    std::erase_if(gaze.objects, [](const ObjectGaze& object) { return object.spans.isEmpty(); });
    return gaze;
}

} // namespace murmr
