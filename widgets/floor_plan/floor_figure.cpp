#include "widgets/floor_plan/floor_figure.h"

#include <QLineF>

namespace murmr {
namespace {

constexpr double clickReach = 14;

double pixelsBetween(QPointF first, QPointF second) {
    return QLineF(first, second).length();
}

double pixelsToLine(QPointF point, const QLineF& line) {
    const QPointF along = line.p2() - line.p1();
    const double share =
        QPointF::dotProduct(point - line.p1(), along) / std::max(QPointF::dotProduct(along, along), 1e-9);
    return pixelsBetween(point, line.pointAt(std::clamp(share, 0.0, 1.0)));
}

} // namespace

FloorFigure::FloorFigure(const Session& session, const QRectF& room, Time time, double nearMetres,
                         const QRectF& area)
    : m_session(session), m_time(time), m_nearMetres(nearMetres), m_area(area),
      m_radius(std::clamp(
          std::sqrt(std::abs(area.width() * area.height()) / static_cast<double>(session.members.size())) / 8,
          8.0, 14.0)) {
    for (const Member& member : session.members) {
        m_stances.push_back(stanceOf(member, time));
    }
    const double margins = 2 * m_radius + 8;
    m_scale = std::min(std::max(area.width() - margins, 1.0) / room.width(),
                       std::max(area.height() - margins, 1.0) / room.height());
    m_origin = area.center() - room.center() * m_scale;
}

std::optional<QPointF> FloorFigure::placeOf(int person) const {
    if (!isKnown(stance(person).position[0])) {
        return std::nullopt;
    }
    const QPointF place = onPage(stance(person).position);
    return QPointF(std::max(m_area.left() + m_radius, std::min(place.x(), m_area.right() - m_radius)),
                   std::max(m_area.top() + m_radius, std::min(place.y(), m_area.bottom() - m_radius)));
}

bool FloorFigure::isBeyondFloor(int person) const {
    return stance(person).isTracked && !m_area.contains(onPage(stance(person).position));
}

std::optional<QLineF> FloorFigure::lineOf(Pair pair) const {
    const std::optional<QPointF> from = placeOf(pair.a);
    const std::optional<QPointF> to = placeOf(pair.b);
    return from && to ? std::optional(QLineF(*from, *to)) : std::nullopt;
}

std::optional<Pair> FloorFigure::pairAt(QPointF point) const {
    std::optional<Pair> best;
    std::pair bestRank(true, HUGE_VAL);
    for (const Dyad& dyad : m_session.dyads) {
        const std::optional<QLineF> line = lineOf(dyad.pair);
        if (!line || pixelsToLine(point, *line) > clickReach) {
            continue;
        }
        const bool isOnPerson =
            std::min(pixelsBetween(point, line->p1()), pixelsBetween(point, line->p2())) <= m_radius;
        // In a crowd many lines pass the point, so short ones whose middle is near it are preferred.
        const double miss =
            pixelsToLine(point, *line) + pixelsBetween(point, line->center()) / 4 + line->length() / 20;
        if (const std::pair rank(!isOnPerson, isOnPerson ? line->length() : miss); rank < bestRank) {
            bestRank = rank;
            best = dyad.pair;
        }
    }
    return best;
}

double gridMetres(double pixelsPerMetre) {
    const double least = 28 / pixelsPerMetre;
    const double decade = std::pow(10, std::floor(std::log10(least)));
    for (const double step : {1, 2, 5}) {
        if (step * decade >= least) {
            return step * decade;
        }
    }
    return 10 * decade;
}

} // namespace murmr
