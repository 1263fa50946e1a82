#pragma once

#include "widgets/floor_plan/room.h"

class QPainter;

namespace murmr {

/// A session's room at one moment, laid out in an area of the page. It must not outlive the session.
class FloorFigure {
public:
    FloorFigure(const Session& session, const QRectF& room, Time time, double nearMetres, const QRectF& area);

    const Stance& stance(int person) const { return m_stances[person]; }
    double pixelsPerMetre() const { return m_scale; }
    /// Someone beyond the floor stands at its edge. Empty before a person is first tracked.
    std::optional<QPointF> placeOf(int person) const;
    bool isBeyondFloor(int person) const;
    double metresApart(Pair pair) const { return metresBetween(stance(pair.a), stance(pair.b)); }
    bool isNear(Pair pair) const { return metresApart(pair) <= m_nearMetres; }
    /// The two whom the point lies between. On a person, they and their nearest neighbour.
    std::optional<Pair> pairAt(QPointF point) const;

    void paint(QPainter& painter, Pair selected, std::optional<Pair> hovered) const;

private:
    QPointF onPage(const Vec3& position) const { return m_origin + fromAbove(position) * m_scale; }
    std::optional<QLineF> lineOf(Pair pair) const;
    void paintFloor(QPainter& painter) const;
    void paintTrail(QPainter& painter, int person) const;
    void paintFacing(QPainter& painter, int person) const;
    void paintPerson(QPainter& painter, int person, bool isSelected) const;
    void paintDistance(QPainter& painter, Pair pair) const;

    const Session& m_session;
    Time m_time;
    double m_nearMetres;
    QRectF m_area;
    std::vector<Stance> m_stances;
    /// Of a person's disc.
    double m_radius;
    double m_scale = 1;
    QPointF m_origin;
};

/// Such as 1.25 m.
QString metresText(double metres);
/// Behind people who are near each other.
QColor nearColour();
/// The length of the scale bar and of the floor's squares: 1, 2 or 5 times a power of ten.
double gridMetres(double pixelsPerMetre);

} // namespace murmr
