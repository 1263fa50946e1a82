#include "widgets/common/controls.h"
#include "widgets/common/initials.h"
#include "widgets/sociogram/graph_figure.h"

#include <QVector2D>

namespace murmr {
namespace {

constexpr double nameHeight = 15;
constexpr double reachOfClick = 10;

double distanceToLine(QPointF point, QLineF line) {
    const QVector2D along(line.p2() - line.p1());
    const QVector2D offset(point - line.p1());
    const float share = std::clamp(QVector2D::dotProduct(offset, along) / along.lengthSquared(), 0.0F, 1.0F);
    return (offset - share * along).length();
}

class RingFigure : public GraphFigure {
public:
    RingFigure(ShownGraph shown, const QRectF& area);

    void paint(QPainter& painter, const Theme& colours, std::optional<Pair> selected,
               std::optional<Pair> hovered) const override;
    void paintSample(QPainter& painter, const Theme& colours, const QRectF& room) const override {
        painter.fillRect(
            QRectF(room.left(), room.center().y() - m_widestLine / 2, room.width(), m_widestLine),
            colours.mutedText);
    }
    // Off the middle, where the diagonals of a square cross.
    QPointF placeOf(Pair pair) const override { return lineOf(pair).pointAt(0.35); }
    std::optional<Pair> pairAt(QPointF point) const override;
    std::optional<int> personAt(QPointF point) const override;

private:
    int size() const { return m_shown.graph.size; }
    QLineF lineOf(Pair pair) const { return {m_centres[pair.a], m_centres[pair.b]}; }
    double radiusOf(int person) const;
    void paintSubgroups(QPainter& painter, const Theme& colours) const;
    void paintEdge(QPainter& painter, int source, int target, const QColor& colour) const;
    void paintPerson(QPainter& painter, int person, const Theme& colours) const;

    ShownGraph m_shown;
    QRectF m_area;
    QStringList m_tierMarks;
    bool m_showsNames;
    double m_largestRadius = 0;
    double m_widestLine = 0;
    std::vector<QPointF> m_centres;
};

RingFigure::RingFigure(ShownGraph shown, const QRectF& area)
    : m_shown(std::move(shown)), m_area(area), m_tierMarks(tierMarks(m_shown.metrics)),
      m_showsNames(
          size() <= 8 && area.height() > 130 &&
          std::ranges::any_of(m_shown.people, [](const QString& name) { return initialsOf(name) != name; })) {
    const double step = 360.0 / size();
    // A pair stands side by side, and a group of four on the corners of a square.
    const double firstAngle = size() % 2 == 0 ? 90 + step / 2 : 90;
    QPolygonF ring;
    for (int person = 0; person < size(); ++person) {
        ring << QLineF::fromPolar(1, firstAngle - person * step).p2();
    }
    const double side =
        std::max(std::min(area.width() - 14, area.height() - (m_showsNames ? 2 * nameHeight : 0)), 40.0);
    m_largestRadius = std::clamp(side / (size() + 4.0), 7.0, 24.0);
    m_widestLine = std::clamp(m_largestRadius * 1.3 / std::max(size(), 4), 2.0, 8.0);

    const QRectF bounds = ring.boundingRect();
    const double scale = (side - 2.3 * m_largestRadius) / std::max(bounds.width(), bounds.height());
    for (const QPointF point : ring) {
        m_centres.push_back(area.center() + (point - bounds.center()) * scale);
    }
}

double RingFigure::radiusOf(int person) const {
    const double score = m_shown.metrics.centrality[person];
    return m_largestRadius * (0.58 + 0.42 * (isKnown(score) ? score : 0));
}

std::optional<int> RingFigure::personAt(QPointF point) const {
    for (int person = 0; person < size(); ++person) {
        if (QLineF(point, m_centres[person]).length() <= radiusOf(person)) {
            return person;
        }
    }
    return std::nullopt;
}

std::optional<Pair> RingFigure::pairAt(QPointF point) const {
    const auto distanceTo = [&](Pair pair) { return distanceToLine(point, lineOf(pair)); };
    const Pair nearest = std::ranges::min(pairsOf(size()), {}, distanceTo);
    return !personAt(point) && distanceTo(nearest) <= reachOfClick ? std::optional(nearest) : std::nullopt;
}

void RingFigure::paint(QPainter& painter, const Theme& colours, std::optional<Pair> selected,
                       std::optional<Pair> hovered) const {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& marked : {hovered, selected}) {
        if (marked) {
            painter.setPen(QPen(faded(colours.highlight, marked == selected ? 1 : 0.55),
                                m_largestRadius * 1.15, Qt::SolidLine, Qt::RoundCap));
            painter.drawLine(lineOf(*marked));
        }
    }
    paintSubgroups(painter, colours);
    for (const Pair pair : pairsOf(size())) {
        const auto colourFrom = [&](int source, int target) {
            if (!isKnown(m_shown.graph.edge(source, target).weight)) {
                return faded(colours.mutedText, 0.7);
            }
            const QColor plain = pair == selected ? colours.accent : colours.mutedText;
            return faded(isDirected(m_shown.channel) ? personColour(source) : plain,
                         size() > 6 && pair != selected ? 0.55 : 1);
        };
        paintEdge(painter, pair.a, pair.b, colourFrom(pair.a, pair.b));
        if (isDirected(m_shown.channel)) {
            paintEdge(painter, pair.b, pair.a, colourFrom(pair.b, pair.a));
        }
    }
    for (int person = 0; person < size(); ++person) {
        paintPerson(painter, person, colours);
    }
    painter.restore();
}

void RingFigure::paintSubgroups(QPainter& painter, const Theme& colours) const {
    for (const std::vector<int>& group : m_shown.subgroups()) {
        QPolygonF corners;
        std::ranges::transform(group, std::back_inserter(corners),
                               [&](int person) { return m_centres[person]; });
        painter.setPen(QPen(faded(colours.mutedText, 0.16), 2.25 * m_largestRadius, Qt::SolidLine,
                            Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(Qt::NoBrush);
        painter.drawPolygon(corners);
    }
}

void RingFigure::paintEdge(QPainter& painter, int source, int target, const QColor& colour) const {
    const double weight = m_shown.graph.edge(source, target).weight;
    if (weight == 0) {
        return;
    }
    const QLineF unit = QLineF(m_centres[source], m_centres[target]).unitVector();
    const QPointF along(unit.dx(), unit.dy());
    const QPointF aside(-unit.dy(), unit.dx());
    // Each direction keeps to its own side of the line.
    const QPointF lane = isDirected(m_shown.channel) ? aside * 1.2 : QPointF();
    const QPointF from = m_centres[source] + along * (radiusOf(source) + 3) + lane;
    const QPointF to = m_centres[target] - along * (radiusOf(target) + 3) + lane;
    const double width = std::max(m_widestLine * weight / m_shown.fullWeight, 0.7);
    if (!isKnown(weight) || !isDirected(m_shown.channel)) {
        painter.setPen(isKnown(weight) ? QPen(colour, width, Qt::SolidLine, Qt::FlatCap)
                                       : QPen(colour, 1, Qt::DashLine));
        painter.drawLine(from, to);
        return;
    }
    const double barb = 2 + m_widestLine * 0.3;
    const QPointF neck = to - along * std::min((width + barb) * 1.7, QLineF(from, to).length() / 2);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(
        QPolygonF{from, to, neck + aside * (width + barb), neck + aside * width, from + aside * width});
}

void RingFigure::paintPerson(QPainter& painter, int person, const Theme& colours) const {
    const QPointF centre = m_centres[person];
    const double radius = radiusOf(person);
    const bool isCovered = m_shown.graph.hasCoverage(person);
    const QColor fill = isCovered ? personColour(person) : colours.surface;
    painter.setPen(isCovered ? Qt::NoPen : QPen(personColour(person), 1.5, Qt::DashLine));
    painter.setBrush(fill);
    painter.drawEllipse(centre, radius, radius);

    const QFont font = painter.font();
    const auto writeAt = [&](QPointF place, const QString& text, const QColor& colour, double scale) {
        painter.setFont(scaledFont(font, scale, QFont::DemiBold));
        painter.setPen(colour);
        painter.drawText(QRectF(place, place), Qt::AlignCenter | Qt::TextDontClip, text);
    };
    const QString& name = m_shown.people[person];
    const QString initials = initialsOf(name);
    writeAt(centre, initials, inkOn(fill), std::min(radius / (initials.size() > 1 ? 15 : 10), 1.1));
    const double outwards = centre.x() < m_area.center().x() - 1 ? -1 : 1;
    writeAt(centre + QPointF(outwards * (radius + 6), 0), m_tierMarks[person], colours.mutedText, 0.7);
    painter.setFont(font);
    if (m_showsNames) {
        const double width =
            std::min(m_area.width() / 2, painter.fontMetrics().horizontalAdvance(name) + 2.0);
        const double top = centre.y() < m_area.center().y() ? -radius - nameHeight - 1 : radius + 1;
        const double left = std::clamp(centre.x() - width / 2, m_area.left(), m_area.right() - width);
        paintLine(painter, {left, centre.y() + top, width, nameHeight}, name, colours.text, Qt::AlignHCenter);
    }
}

} // namespace

std::unique_ptr<GraphFigure> makeRingFigure(ShownGraph shown, const QRectF& area) {
    return std::make_unique<RingFigure>(std::move(shown), area);
}

} // namespace murmr
