#include "widgets/floor_plan/floor_plan_view.h"

#include "widgets/common/controls.h"
#include "widgets/common/figure_menu.h"
#include "widgets/common/theme.h"

#include <QMouseEvent>
#include <QToolTip>

namespace murmr {

FloorPlanView::FloorPlanView(Selection& selection, QWidget* parent)
    : QWidget(parent), m_selection(selection) {
    setAccessibleName(tr("The room from above"));
    setMouseTracking(true);
    connect(&selection, &Selection::streamsChanged, this, &FloorPlanView::adoptStreams);
    connect(&selection, &Selection::playheadMoved, this, qOverload<>(&QWidget::update));
    connect(&selection, &Selection::pairChanged, this, qOverload<>(&QWidget::update));
    adoptStreams();
}

void FloorPlanView::adoptStreams() {
    m_room = m_selection.streams() != nullptr ? roomOf(*m_selection.streams()) : std::nullopt;
    update();
}

std::optional<FloorFigure> FloorPlanView::figure() const {
    if (!m_room || m_selection.streams() == nullptr) {
        return std::nullopt;
    }
    const QRectF area(0, 0, width(), textRow(caveats().isEmpty() ? 1 : 2).top() - spacing::small);
    return FloorFigure(*m_selection.streams(), *m_room, m_selection.playhead(),
                       m_selection.settings().nearMetres, area);
}

QString FloorPlanView::hint() const {
    return m_selection.streams() != nullptr && !m_room ? tr("This session has no positions. Add a pose table "
                                                            "for each person to see the room from above.")
                                                       : QString();
}

QString FloorPlanView::caption() const {
    const std::optional<FloorFigure> floor = figure();
    return floor ? describe(*floor, m_selection.pair()) : QString();
}

QString FloorPlanView::describe(const FloorFigure& floor, Pair pair) const {
    const QString names = pairText(*m_selection.session(), pair);
    const double metres = floor.metresApart(pair);
    if (!isKnown(metres)) {
        return tr("%1: distance unknown").arg(names);
    }
    return (floor.isNear(pair) ? tr("%1: %2, near") : tr("%1: %2")).arg(names, metresText(metres));
}

QString FloorPlanView::caveats() const {
    return m_selection.session() != nullptr ? m_selection.session()->caveats.of(Channel::Proximity).text()
                                            : QString();
}

QString FloorPlanView::absences() const {
    const std::optional<FloorFigure> floor = figure();
    QStringList untracked;
    QStringList beyond;
    for (int person = 0; floor && person < m_selection.session()->people.size(); ++person) {
        if (!floor->stance(person).isTracked || floor->isBeyondFloor(person)) {
            (floor->isBeyondFloor(person) ? beyond : untracked) << m_selection.session()->people[person];
        }
    }
    QStringList parts;
    for (const auto& [pattern, people] :
         {std::pair(tr("Not tracked: %1"), untracked), {tr("Off the plan: %1"), beyond}}) {
        if (!people.isEmpty()) {
            parts << pattern.arg(people.join(", "));
        }
    }
    return parts.join(" · ");
}

QRectF FloorPlanView::textRow(int row) const {
    const double line = fontMetrics().height() + 1;
    return {0, height() - (row + 1) * line, static_cast<double>(width()), line};
}

std::optional<Pair> FloorPlanView::pairAt(QPointF point) const {
    const std::optional<FloorFigure> floor = figure();
    return floor ? floor->pairAt(point) : std::nullopt;
}

bool FloorPlanView::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const std::optional<Pair> pair = pairAt(help->pos());
    const QString text = pair ? describe(*figure(), *pair) : (caveats() + '\n' + absences()).trimmed();
    QToolTip::showText(help->globalPos(), plainToolTip(text), this);
    return true;
}

void FloorPlanView::mouseMoveEvent(QMouseEvent* event) {
    m_pointer = event->position();
    setCursor(pairAt(*m_pointer) ? Qt::PointingHandCursor : Qt::ArrowCursor);
    update();
}

void FloorPlanView::mousePressEvent(QMouseEvent* event) {
    if (const auto pair = pairAt(event->position()); pair && event->button() == Qt::LeftButton) {
        m_selection.selectPair(m_selection.indexOf(*pair));
    }
}

void FloorPlanView::leaveEvent(QEvent* /*event*/) {
    m_pointer.reset();
    update();
}

void FloorPlanView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const std::optional<FloorFigure> floor = figure();
    if (!floor) {
        paintHint(painter, rect(), hint());
        return;
    }
    floor->paint(painter, m_selection.pair(),
                 m_pointer && !isBeingSaved(*this) ? floor->pairAt(*m_pointer) : std::nullopt);

    const QRectF row = textRow(1);
    paintLine(painter, row, caption(), theme().text);
    const int taken = painter.fontMetrics().horizontalAdvance(caption()) + spacing::medium;
    painter.setFont(scaledFont(font(), 0.9));
    paintLine(painter, row.adjusted(taken, 0, 0, 0), absences(), theme().warning, Qt::AlignRight);
    paintLine(painter, textRow(2), caveats(), theme().warning);
    paintLegend(painter, *floor);
}

void FloorPlanView::paintLegend(QPainter& painter, const FloorFigure& floor) const {
    QRectF row = textRow(0);
    const double middle = std::round(row.center().y());
    const auto explain = [&](double markWidth, const QString& text) {
        row.setLeft(row.left() + markWidth + spacing::small + 1);
        paintLine(painter, row, text, theme().mutedText);
        row.setLeft(row.left() + painter.fontMetrics().horizontalAdvance(text) + spacing::large);
    };
    const double metres = gridMetres(floor.pixelsPerMetre());
    const double bar = metres * floor.pixelsPerMetre();
    painter.setPen(theme().mutedText);
    painter.drawPolyline(QPolygonF({{0, middle - 3}, {0, middle + 2}, {bar, middle + 2}, {bar, middle - 3}}));
    explain(bar, tr("%L1 m").arg(metres));

    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(nearColour());
    painter.drawRoundedRect(QRectF(row.left(), middle - 5, 16, 10), 5, 5);
    explain(16, tr("near: within %1").arg(metresText(m_selection.settings().nearMetres)));
}

} // namespace murmr
