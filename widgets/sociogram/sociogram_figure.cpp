#include "widgets/sociogram/sociogram_figure.h"

#include "core/base/text.h"
#include "widgets/common/parts.h"

#include <QVector2D>

namespace murmr {
namespace {

constexpr double nameHeight = 16;
constexpr double reachOfClick = 10;

QString initialsOf(const QString& name) {
    const QList<uint> letters = name.toUcs4();
    return letters.size() <= 3 ? name : QStringView(QChar::fromUcs4(letters.front())).toString();
}

double distanceToLine(QPointF point, QLineF line) {
    const QVector2D along(line.p2() - line.p1());
    const QVector2D offset(point - line.p1());
    const float share = std::clamp(QVector2D::dotProduct(offset, along) / along.lengthSquared(), 0.0F, 1.0F);
    return (offset - share * along).length();
}

} // namespace

QString weightText(double weight, Channel channel) {
    if (!isKnown(weight)) {
        return Text::tr("no data");
    }
    return channel == Channel::Fused ? QString("%L1").arg(weight, 0, 'f', 2)
                                     : Text::tr("%L1 s").arg(weight, 0, 'f', weight < 100 ? 1 : 0);
}

SociogramFigure::SociogramFigure(const SessionResult& session, Channel channel, std::size_t span,
                                 double fullWeight, const QRectF& area)
    : m_people(session.people), m_channel(channel), m_graph(session.structure.graphs.at(channel).graph(span)),
      m_metrics(session.structure.metrics.at(channel).at(span)), m_fullWeight(fullWeight), m_area(area),
      m_hasLongNames(
          std::ranges::any_of(m_people, [](const QString& name) { return initialsOf(name) != name; })) {
    const double step = 360.0 / m_graph.size;
    // A pair stands side by side, and a group of four on the corners of a square.
    const double firstAngle = m_graph.size % 2 == 0 ? 90 + step / 2 : 90;
    QPolygonF ring;
    for (int person = 0; person < m_graph.size; ++person) {
        ring << QLineF::fromPolar(1, firstAngle - person * step).p2();
    }
    const QSizeF room(area.width(), area.height() - (m_hasLongNames ? 2 * nameHeight : 0));
    const double side = std::max(std::min(room.width(), room.height()), 40.0);
    m_largestRadius = std::clamp(side / (m_graph.size + 4.0), 7.0, 24.0);
    m_widestLine = std::clamp(m_largestRadius * 1.6 / std::max(m_graph.size, 4), 2.0, 9.0);

    const QRectF bounds = ring.boundingRect();
    const double scale = (side - 2 * m_largestRadius - 8) / std::max(bounds.width(), bounds.height());
    for (const QPointF point : ring) {
        m_centres.push_back(area.center() + (point - bounds.center()) * scale);
    }
}

double SociogramFigure::radiusOf(int person) const {
    const double score = m_metrics.centrality[person];
    return m_largestRadius * (0.58 + 0.42 * (isKnown(score) ? score : 0));
}

std::optional<int> SociogramFigure::personAt(QPointF point) const {
    for (int person = 0; person < m_graph.size; ++person) {
        if (QLineF(point, m_centres[person]).length() <= radiusOf(person)) {
            return person;
        }
    }
    return std::nullopt;
}

std::optional<Pair> SociogramFigure::pairAt(QPointF point) const {
    const auto distanceTo = [&](Pair pair) { return distanceToLine(point, lineOf(pair)); };
    const Pair nearest = std::ranges::min(pairsOf(m_graph.size), {}, distanceTo);
    return !personAt(point) && distanceTo(nearest) <= reachOfClick ? std::optional(nearest) : std::nullopt;
}

QStringList SociogramFigure::describe(Pair pair) const {
    const auto oneWay = [&](const QString& pattern, int source, int target) {
        const Edge& edge = m_graph.edge(source, target);
        const QString text =
            pattern.arg(m_people[source], m_people[target], weightText(edge.weight, m_channel));
        const bool isPartial = edge.coverage > 0 && edge.coverage < 0.95;
        return isPartial
                   ? Text::tr("%1 (%2% covered)").arg(text, QString::number(qRound(edge.coverage * 100)))
                   : text;
    };
    if (!isDirected(m_channel)) {
        return {oneWay(Text::tr("%1 – %2: %3"), pair.a, pair.b)};
    }
    return {oneWay(Text::tr("%1 → %2: %3"), pair.a, pair.b), oneWay(Text::tr("%1 → %2: %3"), pair.b, pair.a)};
}

QString SociogramFigure::describe(int person) const {
    const double score = m_metrics.centrality[person];
    return isKnown(score)
               ? Text::tr("%1: centrality %2").arg(m_people[person], QLocale().toString(score, 'f', 2))
               : Text::tr("%1: no centrality here").arg(m_people[person]);
}

void SociogramFigure::paint(QPainter& painter, const Theme& colours, std::optional<Pair> selected,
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
    for (const Pair pair : pairsOf(m_graph.size)) {
        const auto colourFrom = [&](int source, int target) {
            if (!isKnown(m_graph.edge(source, target).weight)) {
                return faded(colours.mutedText, 0.7);
            }
            const QColor plain = pair == selected ? colours.accent : colours.mutedText;
            const double opacity = m_graph.size > 6 && pair != selected ? 0.55 : 1;
            return faded(isDirected(m_channel) ? personColour(source) : plain, opacity);
        };
        paintEdge(painter, pair.a, pair.b, colourFrom(pair.a, pair.b));
        if (isDirected(m_channel)) {
            paintEdge(painter, pair.b, pair.a, colourFrom(pair.b, pair.a));
        }
    }
    for (int person = 0; person < m_graph.size; ++person) {
        paintPerson(painter, person, colours);
    }
    painter.restore();
}

void SociogramFigure::paintEdge(QPainter& painter, int source, int target, const QColor& colour) const {
    const double weight = m_graph.edge(source, target).weight;
    if (weight == 0) {
        return;
    }
    const QLineF unit = QLineF(m_centres[source], m_centres[target]).unitVector();
    const QPointF along(unit.dx(), unit.dy());
    const QPointF aside(-unit.dy(), unit.dx());
    // Each direction keeps to its own side of the line.
    const QPointF lane = isDirected(m_channel) ? aside * 1.2 : QPointF();
    const QPointF from = m_centres[source] + along * (radiusOf(source) + 3) + lane;
    const QPointF to = m_centres[target] - along * (radiusOf(target) + 3) + lane;
    if (!isKnown(weight)) {
        painter.setPen(QPen(colour, 1, Qt::DashLine));
        painter.drawLine(from, to);
        return;
    }
    const double width = std::max(m_widestLine * weight / m_fullWeight, 0.7);
    if (!isDirected(m_channel)) {
        painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::FlatCap));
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

void SociogramFigure::paintPerson(QPainter& painter, int person, const Theme& colours) const {
    const QPointF centre = m_centres[person];
    const double radius = radiusOf(person);
    const bool isCovered = std::ranges::any_of(m_graph.edges.subspan(person * m_graph.size, m_graph.size),
                                               [](const Edge& edge) { return edge.coverage > 0; });
    const QColor fill = isCovered ? personColour(person) : colours.surface;
    painter.setPen(isCovered ? Qt::NoPen : QPen(personColour(person), 1.5, Qt::DashLine));
    painter.setBrush(fill);
    painter.drawEllipse(centre, radius, radius);

    const QFont font = painter.font();
    const QString initials = initialsOf(m_people[person]);
    painter.setFont(
        scaledFont(font, std::min(radius / (initials.size() > 1 ? 15 : 10), 1.1), QFont::DemiBold));
    painter.setPen(inkOn(fill));
    painter.drawText(QRectF(centre, centre), Qt::AlignCenter | Qt::TextDontClip, initials);
    painter.setFont(font);
    if (m_hasLongNames && m_graph.size <= 8) {
        const double width =
            std::min(m_area.width() / 2, painter.fontMetrics().horizontalAdvance(m_people[person]) + 2.0);
        const double top = centre.y() < m_area.center().y() ? -radius - nameHeight - 1 : radius + 1;
        const double left = std::clamp(centre.x() - width / 2, m_area.left(), m_area.right() - width);
        paintLine(painter, {left, centre.y() + top, width, nameHeight}, m_people[person], colours.text,
                  Qt::AlignHCenter);
    }
}

} // namespace murmr
