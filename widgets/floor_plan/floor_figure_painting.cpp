#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/common/initials.h"
#include "widgets/common/theme.h"
#include "widgets/floor_plan/floor_figure.h"

namespace murmr {
namespace {

constexpr int trailSeconds = 10;
/// Half of the wedge in front of a person.
constexpr double facingDegrees = 26;

QPen roundPen(const QColor& colour, double width, Qt::PenStyle style = Qt::SolidLine) {
    return {colour, width, style, Qt::RoundCap};
}

} // namespace

QString metresText(double metres) {
    return Text::tr("%L1 m").arg(metres, 0, 'f', 2);
}

QColor nearColour() {
    return faded(Theme::dark().warning, &theme() == &Theme::dark() ? 0.45 : 0.65);
}

void FloorFigure::paint(QPainter& painter, Pair selected, std::optional<Pair> hovered) const {
    const int people = static_cast<int>(m_stances.size());
    painter.save();
    paintFloor(painter);
    painter.setClipRect(m_area);
    for (const Dyad& dyad : m_session.dyads) {
        if (isNear(dyad.pair)) {
            painter.setPen(roundPen(nearColour(), 2 * m_radius + 10));
            painter.drawLine(*lineOf(dyad.pair));
        }
    }
    for (int person = 0; person < people; ++person) {
        paintTrail(painter, person);
        paintFacing(painter, person);
    }
    if (const auto line = hovered ? lineOf(*hovered) : std::nullopt) {
        painter.setPen(roundPen(faded(theme().accent, 0.35), 5));
        painter.drawLine(*line);
    }
    if (const auto line = lineOf(selected)) {
        painter.setPen(
            roundPen(theme().accent, 1.5, isKnown(metresApart(selected)) ? Qt::SolidLine : Qt::DotLine));
        painter.drawLine(*line);
    }
    for (const bool isSelected : {false, true}) {
        for (int person = 0; person < people; ++person) {
            if (isSelected == (person == selected.a || person == selected.b)) {
                paintPerson(painter, person, isSelected);
            }
        }
    }
    paintDistance(painter, selected);
    painter.restore();
}

void FloorFigure::paintFloor(QPainter& painter) const {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(theme().window, 0.6));
    painter.drawRoundedRect(m_area, 6, 6);

    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(QPen(faded(theme().border, 0.5), 0));
    const double side = gridMetres(m_scale) * m_scale;
    const auto eachLine = [side](double origin, double from, double to, const auto& draw) {
        const double first = from + side - std::fmod(std::fmod(from - origin, side) + side, side);
        for (int line = 0; first + line * side < to - 1; ++line) {
            draw(first + line * side);
        }
    };
    eachLine(m_origin.x(), m_area.left(), m_area.right(),
             [&](double x) { painter.drawLine(QLineF(x, m_area.top(), x, m_area.bottom() - 1)); });
    eachLine(m_origin.y(), m_area.top(), m_area.bottom(),
             [&](double y) { painter.drawLine(QLineF(m_area.left(), y, m_area.right() - 1, y)); });
    painter.setRenderHint(QPainter::Antialiasing);
}

void FloorFigure::paintTrail(QPainter& painter, int person) const {
    const std::vector<Vec3>& track = m_session.members[person].positions;
    for (int age = trailSeconds; age >= 0; --age) {
        const Time start = atSecond(floorSecond(m_time) - age);
        const Interval piece =
            Interval{start, start + 1s}.clippedTo({m_time - atSecond(trailSeconds), m_time});
        const Vec3 from = trackAt(track, piece.start);
        const Vec3 to = trackAt(track, piece.end);
        if (isKnown(from[0]) && isKnown(to[0]) && m_area.contains(onPage(from)) &&
            m_area.contains(onPage(to))) {
            const double freshness = 1 - toSeconds(m_time - piece.middle()) / trailSeconds;
            painter.setPen(QPen(faded(personColour(person), 0.8 * freshness), 1 + 2 * freshness,
                                Qt::SolidLine, Qt::FlatCap));
            painter.drawLine(onPage(from), onPage(to));
        }
    }
}

void FloorFigure::paintFacing(QPainter& painter, int person) const {
    const QLineF facing({}, stance(person).facing);
    // Straight up or down is no direction on the floor.
    if (facing.length() < 0.1 || isBeyondFloor(person)) {
        return;
    }
    const QPointF place = *placeOf(person);
    const double reach = 3 * m_radius;
    QRadialGradient glow(place, reach);
    glow.setStops({{0.3, faded(personColour(person), 0.7)}, {1, faded(personColour(person), 0.08)}});
    painter.setPen(Qt::NoPen);
    painter.setBrush(glow);
    painter.drawPie(QRectF(place - QPointF(reach, reach), QSizeF(2 * reach, 2 * reach)),
                    qRound(16 * (facing.angle() - facingDegrees)), qRound(32 * facingDegrees));
}

void FloorFigure::paintPerson(QPainter& painter, int person, bool isSelected) const {
    const std::optional<QPointF> place = placeOf(person);
    if (!place) {
        return;
    }
    const QColor colour = personColour(person);
    const bool isSure = stance(person).isTracked && !isBeyondFloor(person);
    if (isSelected) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme().accent);
        painter.drawEllipse(*place, m_radius + 2.5, m_radius + 2.5);
    }
    painter.setPen(QPen(theme().surface, 1.5));
    painter.setBrush(isSure ? colour : theme().surface);
    painter.drawEllipse(*place, m_radius, m_radius);
    if (!isSure) {
        painter.setPen(QPen(colour, 1.5, stance(person).isTracked ? Qt::SolidLine : Qt::DotLine));
        painter.setBrush(stance(person).isTracked ? QBrush() : missingDataBrush());
        painter.drawEllipse(*place, m_radius - 1, m_radius - 1);
    }
    const QString initials = initialsOf(m_session.members[person].name);
    QFont font = painter.font();
    font.setBold(initials.size() < 3);
    font.setPixelSize(qRound(m_radius * (initials.size() < 2 ? 1.15 : 0.95)));
    painter.setFont(font);
    painter.setPen(isSure ? inkOn(colour) : theme().text);
    painter.drawText(QRectF(*place, QSizeF(0, 0)), Qt::AlignCenter | Qt::TextDontClip, initials);
}

void FloorFigure::paintDistance(QPainter& painter, Pair pair) const {
    if (!isKnown(metresApart(pair))) {
        return;
    }
    QFont font = painter.font();
    font.setBold(false);
    font.setPixelSize(11);
    painter.setFont(font);
    const QString text = metresText(metresApart(pair));
    QRectF label({}, painter.fontMetrics().size(0, text) + QSize(8, 2));
    label.moveCenter(lineOf(pair)->center());
    // The caption has the number too, so it never needs to cover anyone.
    for (int person = 0; person < std::ssize(m_stances); ++person) {
        if (const auto place = placeOf(person);
            place && label.adjusted(-m_radius, -m_radius, m_radius, m_radius).contains(*place)) {
            return;
        }
    }
    painter.setPen(theme().accent);
    painter.setBrush(theme().surface);
    painter.drawRoundedRect(label, label.height() / 2, label.height() / 2);
    painter.setPen(theme().text);
    painter.drawText(label, Qt::AlignCenter, text);
}

} // namespace murmr
