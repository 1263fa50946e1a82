#pragma once

#include <QColor>
#include <QQuaternion>
#include <QString>
#include <QVector3D>

#include <vector>

namespace murmr::demo {

/// By degrees about the vertical.
inline QQuaternion turnedBy(float yaw) {
    return QQuaternion::fromEulerAngles(0, yaw, 0);
}

/// Something to look at.
struct Prop {
    enum class Kind { Cube, Ball, Picture, Board };

    QString name;
    Kind kind = Kind::Cube;
    QVector3D centre;
    QVector3D halfSize;
    /// Degrees about the vertical. The +z of a picture or the board points away from the table.
    float yaw = 0;
    QColor colour;
};

/// A square room around a round table at the origin, with a floating picture behind each person.
struct Room {
    static constexpr float height = 3.0F;
    static constexpr float tableHeight = 0.8F;
    static constexpr float tableRadius = 0.5F;
    /// The props are the table's objects, then the board, then the pictures.
    static constexpr int tableObjects = 6;
    static constexpr int board = tableObjects;
    static constexpr int firstPicture = board + 1;

    explicit Room(int groupSize);

    /// The direction from the table to a person's place and picture.
    QQuaternion bearingOf(int person) const;

    int people;
    /// What a group larger than four adds to every radius, to have room side by side.
    float widening;
    float halfWidth;
    std::vector<Prop> props;
};

} // namespace murmr::demo
