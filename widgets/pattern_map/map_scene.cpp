#include "widgets/pattern_map/map_scene.h"

#include "widgets/common/theme.h"

namespace murmr {

std::vector<MapPoint> mapPointsOf(const Patterns& patterns) {
    std::vector<QVector3D> colours;
    for (int cluster = 0; cluster < std::ssize(patterns.clusters); ++cluster) {
        const QColor colour = patternColour(cluster);
        colours.emplace_back(colour.redF(), colour.greenF(), colour.blueF());
    }
    std::vector<MapPoint> points;
    QVector3D sum;
    for (float index = 0; const PatternWindow& window : patterns.windows) {
        if (const auto [x, y, z] = window.umap; window.cluster != noCluster && std::isfinite(x + y + z)) {
            points.push_back({{x, y, z}, colours[window.cluster], index});
            sum += points.back().position;
        }
        ++index;
    }
    if (points.empty()) {
        return points;
    }
    std::vector<float> distances;
    for (MapPoint& point : points) {
        point.position -= sum / static_cast<float>(points.size());
        distances.push_back(point.position.length());
    }
    // A few far islands must not shrink everything else.
    const auto rim = distances.begin() + std::ssize(distances) * 99 / 100;
    std::ranges::nth_element(distances, rim);
    for (MapPoint& point : points) {
        point.position /= std::max(*rim, 1e-6F);
    }
    return points;
}

void Orbit::turn(QPointF pixels) {
    constexpr double degreesPerPixel = 0.5;
    m_yaw += static_cast<float>(pixels.x() * degreesPerPixel);
    m_pitch = std::clamp(m_pitch + static_cast<float>(pixels.y() * degreesPerPixel), -90.0F, 90.0F);
}

void Orbit::zoom(double factor) {
    m_scale = std::clamp(m_scale * static_cast<float>(factor), 0.3F, 20.0F);
}

QMatrix4x4 Orbit::matrix(QSizeF canvas) const {
    const QSizeF reach = canvas / std::max(std::min(canvas.width(), canvas.height()), 1.0) / (0.94 * m_scale);
    const auto across = static_cast<float>(reach.width());
    const auto up = static_cast<float>(reach.height());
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
    // First what is drawn on top at the pixel, then the nearest.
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

} // namespace murmr
