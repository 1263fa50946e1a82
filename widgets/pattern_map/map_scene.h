#pragma once

#include "core/temporal/patterns.h"

#include <QMatrix4x4>
#include <QPolygonF>

namespace murmr {

/// A window in the map. Its layout is that of the vertex buffer.
struct MapPoint {
    /// Inside the unit sphere, but for outliers.
    QVector3D position;
    QVector3D colour;
    /// The index into Patterns::windows, which a float holds exactly up to 16 million.
    float window = 0;
};

/// The windows that have a pattern, in their order and without colours. They lie widest along x.
std::vector<MapPoint> mapPointsOf(const Patterns& patterns);

/// How far the points reach along x and y.
QSizeF reachOf(std::span<const MapPoint> points);

/// Looks at the origin from any side, without perspective.
class Orbit {
public:
    void turn(QPointF pixels);
    void zoom(double factor);

    /// To OpenGL's clip space. At first, points of this reach just fit.
    QMatrix4x4 matrix(QSizeF canvas, QSizeF reach) const;

private:
    float m_yaw = 0;
    float m_pitch = 0;
    float m_scale = 1;
};

/// All but the points that a canvas needs for a picture.
struct MapLook {
    QMatrix4x4 toScreen;
    /// The windows [first, second) of the selected pair stand out, and the selected one more.
    std::pair<int, int> focusRange;
    int selected = -1;
    /// In pixels: of other points, those in focus, and the selected one.
    QVector3D diameters;

    int rankOf(const MapPoint& point) const;
    QPointF pixelOf(const MapPoint& point, QSizeF canvas) const;
};

/// The window under the pixel, or close to it.
std::optional<int> pickWindow(std::span<const MapPoint> points, const MapLook& look, QSizeF canvas,
                              QPointF pixel);

/// For each of `windowCount` windows, whether its point lies inside the outline.
std::vector<bool> windowsInside(std::span<const MapPoint> points, const MapLook& look, QSizeF canvas,
                                const QPolygonF& outline, std::size_t windowCount);

} // namespace murmr
