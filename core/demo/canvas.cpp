#include "core/demo/canvas.h"

#include <array>
#include <numbers>

namespace murmr::demo {
namespace {

constexpr float nearestDepth = 0.08F;

template <std::size_t Count>
std::span<const QPointF> unitCircle() {
    static const auto points = [] {
        std::array<QPointF, Count> circle;
        for (int index = 0; QPointF & point : circle) {
            const double angle = 2 * std::numbers::pi * index++ / Count;
            point = {std::cos(angle), std::sin(angle)};
        }
        return circle;
    }();
    return points;
}

} // namespace

std::span<const QPointF> circlePoints(double radius) {
    if (radius < 6) {
        return unitCircle<10>();
    }
    return radius < 24 ? unitCircle<20>() : unitCircle<40>();
}

Canvas::Canvas(QImage& image, const QVector3D& eye, const QQuaternion& rotation)
    : m_painter(&image), m_size(image.size()), m_eye(eye), m_rotation(rotation),
      // About 90° from side to side, as headsets have.
      m_focalLength(0.5F * static_cast<float>(image.width())) {
    m_view.rotate(rotation.conjugated());
    m_view.translate(-eye);
    m_painter.setPen(Qt::NoPen);
}

QPointF Canvas::toScreen(const QVector3D& seen) const {
    const float scale = m_focalLength / seen.z();
    return {m_size.width() / 2 + seen.x() * scale, m_size.height() / 2 - seen.y() * scale};
}

QQuaternion Canvas::viewTowards(const QVector3D& point) const {
    return QQuaternion::rotationTo(m_view.map(point), {0, 0, 1}) * m_rotation.conjugated();
}

std::optional<Disc> Canvas::project(const QVector3D& centre, float radius) const {
    const QVector3D seen = m_view.map(centre);
    if (seen.z() < nearestDepth) {
        return std::nullopt;
    }
    return Disc{toScreen(seen), m_focalLength * radius / seen.z()};
}

bool Canvas::sees(const QVector3D& centre, float radius) const {
    const QVector3D seen = m_view.map(centre);
    const auto isWithin = [&](float offset, double extent) {
        const double slope = extent / 2 / m_focalLength;
        return std::abs(offset) < slope * seen.z() + radius * std::hypot(1.0, slope);
    };
    return isWithin(seen.x(), m_size.width()) && isWithin(seen.y(), m_size.height());
}

void Canvas::fillPolygon(std::span<const QVector3D> corners, const QColor& colour) {
    m_outline.clear();
    QVector3D previous = m_view.map(corners.back());
    for (const QVector3D& corner : corners) {
        const QVector3D seen = m_view.map(corner);
        if ((previous.z() < nearestDepth) != (seen.z() < nearestDepth)) {
            m_outline << toScreen(previous + (seen - previous) * (nearestDepth - previous.z()) /
                                                 (seen.z() - previous.z()));
        }
        if (seen.z() >= nearestDepth) {
            m_outline << toScreen(seen);
        }
        previous = seen;
    }
    fillOutline(m_outline, colour);
}

void Canvas::fillRectangle(const QVector3D& centre, const QVector3D& across, const QVector3D& up,
                           const QColor& colour) {
    fillPolygon(
        std::array{centre - across - up, centre + across - up, centre + across + up, centre - across + up},
        colour);
}

void Canvas::fillEllipse(const QVector3D& centre, const QVector3D& across, const QVector3D& up,
                         const QColor& colour) {
    const float radius = std::max(across.length(), up.length());
    if (!sees(centre, radius)) {
        return;
    }
    std::vector<QVector3D> corners;
    for (const QPointF point : circlePoints(m_focalLength * radius / m_eye.distanceToPoint(centre))) {
        corners.push_back(centre + across * static_cast<float>(point.x()) +
                          up * static_cast<float>(point.y()));
    }
    fillPolygon(corners, colour);
}

void Canvas::fillLevelCircle(const QVector3D& centre, float radius, const QColor& colour) {
    fillEllipse(centre, {radius, 0, 0}, {0, 0, radius}, colour);
}

void Canvas::fillBall(const QVector3D& centre, float radius, const QColor& colour) {
    if (const std::optional<Disc> disc = project(centre, radius)) {
        fillDisc(*disc, colour.darker(118));
        fillDisc({disc->centre - QPointF(0.1, 0.12) * disc->radius, 0.82 * disc->radius}, colour);
    }
}

void Canvas::fillCapsule(const QVector3D& from, float fromRadius, const QVector3D& to, float toRadius,
                         const QColor& colour) {
    const std::optional<Disc> first = project(from, fromRadius);
    const std::optional<Disc> second = project(to, toRadius);
    if (!first || !second) {
        return;
    }
    m_outline.clear();
    for (const QPointF direction : circlePoints(std::max(first->radius, second->radius))) {
        const auto reach = [&](const Disc& disc) {
            return QPointF::dotProduct(disc.centre, direction) + disc.radius;
        };
        const Disc& outer = reach(*first) > reach(*second) ? *first : *second;
        m_outline << outer.centre + direction * outer.radius;
    }
    fillOutline(m_outline, colour);
}

const QPolygonF& Canvas::outlineOf(const Disc& disc) {
    m_outline.clear();
    for (const QPointF direction : circlePoints(disc.radius)) {
        m_outline << disc.centre + direction * disc.radius;
    }
    return m_outline;
}

void Canvas::fillOutline(const QPolygonF& outline, const QColor& colour) {
    const QRectF bounds = outline.boundingRect();
    if (!bounds.intersects({{0, 0}, m_size})) {
        return;
    }
    // Smooth filling is slow for large shapes. A plain fill under a smooth outline looks the same.
    const bool isSmall = bounds.width() < 12 && bounds.height() < 12;
    m_painter.setRenderHint(QPainter::Antialiasing, isSmall);
    m_painter.setBrush(colour);
    m_painter.drawConvexPolygon(outline);
    if (!isSmall && colour.alpha() == 255) {
        strokeOutline(outline, colour);
    }
}

void Canvas::strokeOutline(const QPolygonF& outline, const QColor& colour) {
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.setBrush(Qt::NoBrush);
    m_painter.setPen(QPen(colour, 0));
    m_painter.drawConvexPolygon(outline);
    m_painter.setPen(Qt::NoPen);
}

} // namespace murmr::demo
