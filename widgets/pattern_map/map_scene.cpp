#include "widgets/pattern_map/map_scene.h"

#include "core/base/quantile.h"
#include "core/numeric/projection.h"

namespace murmr {

std::vector<MapPoint> mapPointsOf(const Patterns& patterns) {
    std::vector<MapPoint> points;
    std::vector<float> coordinates;
    for (float index = 0; const PatternWindow& window : patterns.windows) {
        if (const auto [x, y, z] = window.umap; window.cluster != noCluster && std::isfinite(x + y + z)) {
            points.push_back({.window = index});
            coordinates.insert(coordinates.end(), {x, y, z});
        }
        ++index;
    }
    if (points.empty()) {
        return points;
    }
    const Points turned = principalComponents(Points(3, coordinates), 3);
    std::vector<float> distances;
    for (std::size_t i = 0; i < points.size(); ++i) {
        points[i].position = {turned[i][0], turned[i][1], turned[i][2]};
        distances.push_back(points[i].position.length());
    }
    // A few far islands must not shrink everything else.
    const float rim = std::max(valueAtShare(std::move(distances), 0.99), 1e-6F);
    for (MapPoint& point : points) {
        point.position /= rim;
    }
    return points;
}

QSizeF reachOf(std::span<const MapPoint> points) {
    QSizeF reach(0.1, 0.1);
    for (const MapPoint& point : points) {
        reach = reach.expandedTo({std::abs(point.position.x()), std::abs(point.position.y())});
    }
    return reach.boundedTo({1.3, 1.3});
}

void Orbit::turn(QPointF pixels) {
    constexpr double degreesPerPixel = 0.5;
    m_yaw += static_cast<float>(pixels.x() * degreesPerPixel);
    m_pitch = std::clamp(m_pitch + static_cast<float>(pixels.y() * degreesPerPixel), -90.0F, 90.0F);
}

void Orbit::zoom(double factor) {
    m_scale = std::clamp(m_scale * static_cast<float>(factor), 0.3F, 20.0F);
}

QMatrix4x4 Orbit::matrix(QSizeF canvas, QSizeF reach) const {
    const QSizeF shown =
        canvas.expandedTo({1, 1}).scaled(reach, Qt::KeepAspectRatioByExpanding) / (0.88 * m_scale);
    const auto across = static_cast<float>(shown.width());
    const auto up = static_cast<float>(shown.height());
    QMatrix4x4 matrix;
    matrix.ortho(-across, across, -up, up, -1.3F, 1.3F);
    matrix.rotate(m_pitch, 1, 0, 0);
    matrix.rotate(m_yaw, 0, 1, 0);
    return matrix;
}

int MapLook::rankOf(const MapPoint& point) const {
    const auto window = static_cast<int>(point.window);
    return window == selected ? 2
                              : static_cast<int>(window >= focusRange.first && window < focusRange.second);
}

QPointF MapLook::pixelOf(const MapPoint& point, QSizeF canvas) const {
    const QVector3D clip = toScreen.map(point.position);
    return {(1 + clip.x()) * canvas.width() / 2, (1 - clip.y()) * canvas.height() / 2};
}

std::optional<int> pickWindow(std::span<const MapPoint> points, const MapLook& look, QSizeF canvas,
                              QPointF pixel) {
    constexpr double reach = 9;
    std::optional<int> picked;
    // The point drawn on top at the pixel wins, and otherwise the nearest one.
    std::pair best(1, 0.0);
    for (const MapPoint& point : points) {
        const QPointF offset = look.pixelOf(point, canvas) - pixel;
        if (offset.manhattanLength() > 2 * reach) {
            continue;
        }
        const double distance = std::hypot(offset.x(), offset.y());
        const int rank = look.rankOf(point);
        const std::pair order(distance <= look.diameters[rank] / 2 ? -rank : 0, distance);
        if (distance <= reach && order < best) {
            best = order;
            picked = static_cast<int>(point.window);
        }
    }
    return picked;
}

std::vector<bool> windowsInside(std::span<const MapPoint> points, const MapLook& look, QSizeF canvas,
                                const QPolygonF& outline, std::size_t windowCount) {
    std::vector<bool> isInside(windowCount);
    const QRectF bounds = outline.boundingRect();
    for (const MapPoint& point : points) {
        const QPointF pixel = look.pixelOf(point, canvas);
        isInside[static_cast<std::size_t>(point.window)] =
            bounds.contains(pixel) && outline.containsPoint(pixel, Qt::WindingFill);
    }
    return isInside;
}

} // namespace murmr
