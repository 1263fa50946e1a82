#pragma once

#include "core/import/profile.h"
#include "core/recording/geometry.h"

namespace murmr {

/// Takes a table's vectors and rotations to Unity's axes. A rotation that cannot be made has unknown parts.
class Axes {
public:
    /// Throws InputError if two axes lie along one line.
    Axes(const std::array<AxisDirection, 3>& directions, const QString& file);

    Vec3 vector(const Vec3& own) const {
        return {m_sign[0] * own[m_source[0]], m_sign[1] * own[m_source[1]], m_sign[2] * own[m_source[2]]};
    }
    /// From x, y, z and w at any length.
    Rotation fromQuaternion(const Vec3& imaginary, double real) const;
    /// From radians about each axis, applied as Unity does: roll, then pitch, then yaw.
    Rotation fromEuler(const Vec3& angles) const;
    /// Faces along `direction`, without roll.
    Rotation facing(const Vec3& direction) const;
    /// From a sensor's rotation to the head's, given the face's forward and up along the sensor's own axes.
    Rotation ofFace(const Rotation& sensor, const std::array<Vec3, 2>& faceAxes) const;

private:
    /// For each of Unity's axes, the table's axis along it.
    std::array<int, 3> m_source{-1, -1, -1};
    Vec3 m_sign{};
    /// −1 where the table's axes are right-handed, so that turns change their sense.
    double m_handedness = 1;
};

} // namespace murmr
