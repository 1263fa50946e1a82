#include "core/import/tables/axes.h"

#include "core/base/text.h"
#include "core/import/streams/unit_length.h"

#include <Eigen/Geometry>

namespace murmr {
namespace {

Rotation unityEuler(double pitch, double yaw, double roll) {
    const auto about = [](double angle, int axis) {
        return Eigen::AngleAxisf(static_cast<float>(angle), Eigen::Vector3f::Unit(axis));
    };
    const Eigen::Quaternionf turn = about(yaw, 1) * about(pitch, 0) * about(roll, 2);
    return {turn.x(), turn.y(), turn.z(), turn.w()};
}

} // namespace

Axes::Axes(const std::array<AxisDirection, 3>& directions, const QString& file) {
    Eigen::Matrix3d toUnity = Eigen::Matrix3d::Zero();
    for (int own = 0; own < 3; ++own) {
        const int direction = static_cast<int>(directions[own]);
        const int axis = direction / 2;
        m_source[axis] = own;
        m_sign[axis] = direction % 2 == 0 ? 1 : -1;
        toUnity.col(own)[axis] = m_sign[axis];
    }
    m_handedness = toUnity.determinant();
    if (m_handedness == 0) {
        throw InputError(
            {Text::phrase("Two of the profile's axes lie along one line."),
             Text::phrase("Choose one of right and left, one of up and down, and one of forward and back."),
             file});
    }
}

Rotation Axes::fromQuaternion(const Vec3& imaginary, double real) const {
    const auto [x, y, z] = vector(imaginary);
    const double length = std::sqrt(x * x + y * y + z * z + real * real);
    const double scale = isUsableLength(length) ? 1 / length : unknown;
    const auto part = [=](double value) { return static_cast<float>(value * scale); };
    return {part(m_handedness * x), part(m_handedness * y), part(m_handedness * z), part(real)};
}

Rotation Axes::fromEuler(const Vec3& angles) const {
    const auto [pitch, yaw, roll] = vector(angles);
    return unityEuler(m_handedness * pitch, m_handedness * yaw, m_handedness * roll);
}

Rotation Axes::ofFace(const Rotation& sensor, const std::array<Vec3, 2>& faceAxes) const {
    const Eigen::Vector3f forward = Eigen::Vector3d(vector(faceAxes[0]).data()).cast<float>().normalized();
    const Eigen::Vector3f right =
        Eigen::Vector3d(vector(faceAxes[1]).data()).cast<float>().cross(forward).normalized();
    Eigen::Matrix3f mounting;
    mounting << right, forward.cross(right), forward;
    const Eigen::Quaternionf turn = Eigen::Quaternionf(sensor.data()) * Eigen::Quaternionf(mounting);
    return {turn.x(), turn.y(), turn.z(), turn.w()};
}

Rotation Axes::facing(const Vec3& direction) const {
    const auto [x, y, z] = vector(direction);
    return unityEuler(-std::asin(y / std::sqrt(x * x + y * y + z * z)), std::atan2(x, z), 0);
}

} // namespace murmr
