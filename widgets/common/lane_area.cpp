#include "widgets/common/lane_area.h"

#include "widgets/common/controls.h"
#include "widgets/common/theme.h"

#include <QScrollBar>
#include <QToolTip>
#include <QWheelEvent>

namespace murmr {

QRectF nameRect(const QRectF& lane) {
    return {spacing::small, lane.top(), TimeAxis::leftMargin - spacing::large, lane.height()};
}

QRectF paintStreamLane(QPainter& painter, const QRectF& lane, const TimeAxis& axis, const QString& name,
                       Interval span, const IntervalSet& coverage) {
    const QRectF bar = lane.adjusted(0, 1, 0, -1);
    paintLine(painter, nameRect(lane), name, theme().mutedText, Qt::AlignRight);
    painter.fillRect(axis.rectOf(span, bar), missingDataBrush());
    axis.paintIntervals(painter, coverage, bar, theme().window);
    return bar;
}

void paintBlock(QPainter& painter, const QRectF& block, const QColor& colour, const QString& text) {
    painter.fillRect(block, colour);
    if (block.width() > 30) {
        paintLine(painter, block.adjusted(3, 0, -2, 0), text, inkOn(colour));
    }
}

LaneArea::LaneArea(QWidget* parent) : QAbstractScrollArea(parent) {
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    verticalScrollBar()->setSingleStep(16);
    connect(&m_axis, &TimeAxis::changed, viewport(), qOverload<>(&QWidget::update));
}

void LaneArea::setLanes(std::vector<Lane> lanes, const QString& hintIfEmpty) {
    m_lanes = std::move(lanes);
    m_hint = hintIfEmpty;
    layOut();
}

int LaneArea::rulerHeight() const {
    return fontMetrics().height() + spacing::small;
}

void LaneArea::layOut() {
    const int room = viewport()->height() - rulerHeight();
    double lowest = 0;
    double spare = 0;
    for (const Lane& lane : m_lanes) {
        lowest += lane.lowest;
        spare += lane.highest - lane.lowest;
    }
    const double growth = std::clamp((room - lowest) / std::max(spare, 1.0), 0.0, 1.0);
    m_tops = {0};
    for (const Lane& lane : m_lanes) {
        m_tops.push_back(m_tops.back() + lane.lowest +
                         static_cast<int>(growth * (lane.highest - lane.lowest)));
    }
    verticalScrollBar()->setRange(0, std::max(0, m_tops.back() - room));
    verticalScrollBar()->setPageStep(room);
    viewport()->update();
}

QRectF LaneArea::laneRect(int lane) const {
    return QRect(0, rulerHeight() + m_tops.at(lane) - verticalScrollBar()->value(), viewport()->width(),
                 m_tops.at(lane + 1) - m_tops[lane]);
}

std::optional<int> LaneArea::laneAt(QPointF point) const {
    const auto below = std::ranges::upper_bound(
        m_tops, point.y() - rulerHeight() + verticalScrollBar()->value(), std::less());
    return point.y() >= rulerHeight() && below != m_tops.end()
               ? std::optional<int>(below - m_tops.begin() - 1)
               : std::nullopt;
}

void LaneArea::revealLane(int lane) {
    const QRectF rect = laneRect(lane);
    const double hidden =
        std::min(rect.top() - rulerHeight(), 0.0) + std::max(rect.bottom() - viewport()->height(), 0.0);
    verticalScrollBar()->setValue(verticalScrollBar()->value() + qRound(hidden));
}

void LaneArea::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    if (m_lanes.empty()) {
        paintHint(painter, viewport()->rect(), m_hint);
        return;
    }
    m_axis.paintRuler(painter, QRectF(0, 0, viewport()->width(), rulerHeight()));
    const QRect below = viewport()->rect().adjusted(0, rulerHeight(), 0, 0);
    const QFont small = scaledFont(font(), 0.88);
    painter.setClipRect(below);
    for (int lane = 0; lane < std::ssize(m_lanes); ++lane) {
        if (m_lanes[lane].paint && laneRect(lane).intersects(below)) {
            painter.setFont(small);
            m_lanes[lane].paint(painter, laneRect(lane));
        }
    }
    paintOverlay(painter);
}

bool LaneArea::viewportEvent(QEvent* event) {
    if (const auto* help = dynamic_cast<QHelpEvent*>(event)) {
        if (const auto lane = laneAt(help->pos()); lane && m_lanes[*lane].describe) {
            const Time time = std::max(m_axis.timeAt(help->x()), m_axis.visible().start);
            QToolTip::showText(help->globalPos(), plainToolTip(m_lanes[*lane].describe(time)), viewport());
            return true;
        }
    }
    return QAbstractScrollArea::viewportEvent(event);
}

void LaneArea::resizeEvent(QResizeEvent* /*event*/) {
    // The whole width, so that a scroll bar coming or going does not move the axis.
    m_axis.setWidth(width());
    layOut();
}

void LaneArea::wheelEvent(QWheelEvent* event) {
    const bool isOverLanes = event->position().y() >= rulerHeight();
    if (isOverLanes && verticalScrollBar()->maximum() > 0 && event->modifiers() == Qt::NoModifier &&
        event->angleDelta().x() == 0) {
        QAbstractScrollArea::wheelEvent(event);
    } else {
        m_axis.followWheel(*event);
    }
}

} // namespace murmr
