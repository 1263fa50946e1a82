#pragma once

#include <QMatrix4x4>
#include <QPainter>
#include <QQuaternion>

#include <optional>
#include <span>

namespace murmr::demo {

/// A ball as the eye sees it.
struct Disc {
    QPointF centre;
    double radius = 0;
};

/// Paints flat-coloured shapes in perspective. There is no depth test: what comes later lies on top.
class Canvas {
public:
    Canvas(QImage& image, const QVector3D& eye, const QQuaternion& rotation);

    QPainter& painter() { return m_painter; }
    const QVector3D& eye() const { return m_eye; }
    QSizeF size() const { return m_size; }

    /// Turns the room's directions into those of a view straight at `point`: x right, y up, z away.
    QQuaternion viewTowards(const QVector3D& point) const;
    /// Empty where the ball is behind the eye.
    std::optional<Disc> project(const QVector3D& centre, float radius) const;
    bool sees(const QVector3D& centre, float radius) const;

    void fillPolygon(std::span<const QVector3D> corners, const QColor& colour);
    /// `across` and `up` lead from the centre to the edges.
    void fillRectangle(const QVector3D& centre, const QVector3D& across, const QVector3D& up,
                       const QColor& colour);
    void fillEllipse(const QVector3D& centre, const QVector3D& across, const QVector3D& up,
                     const QColor& colour);
    void fillLevelCircle(const QVector3D& centre, float radius, const QColor& colour);
    /// With a shaded side.
    void fillBall(const QVector3D& centre, float radius, const QColor& colour);
    /// The outline around two balls.
    void fillCapsule(const QVector3D& from, float fromRadius, const QVector3D& to, float toRadius,
                     const QColor& colour);

    void fillDisc(const Disc& disc, const QColor& colour) { fillOutline(outlineOf(disc), colour); }
    void strokeDisc(const Disc& disc, const QColor& colour) { strokeOutline(outlineOf(disc), colour); }
    void fillOutline(const QPolygonF& outline, const QColor& colour);

private:
    QPointF toScreen(const QVector3D& seen) const;
    const QPolygonF& outlineOf(const Disc& disc);
    void strokeOutline(const QPolygonF& outline, const QColor& colour);

    QPainter m_painter;
    QSizeF m_size;
    QVector3D m_eye;
    QQuaternion m_rotation;
    QMatrix4x4 m_view;
    float m_focalLength;
    QPolygonF m_outline;
};

/// Evenly spaced points on the unit circle, enough to look round at this radius in pixels.
std::span<const QPointF> circlePoints(double radius);

} // namespace murmr::demo
