#include "widgets/study/lane_chart.h"

#include "widgets/common/parts.h"
#include "widgets/common/theme.h"

#include <QScrollBar>
#include <QWheelEvent>

namespace murmr {

LaneChart::LaneChart(StudyState& state, int lowestLane, int highestLane)
    : m_state(state), m_lowestLane(lowestLane), m_highestLane(highestLane) {
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(&m_axis, &TimeAxis::changed, viewport(), qOverload<>(&QWidget::update));
}

void LaneChart::setLanes(int count, Interval extent, const QString& hintIfEmpty) {
    m_laneCount = count;
    m_hint = hintIfEmpty;
    // An edit keeps the zoom.
    const bool isSameSession = std::exchange(m_session, m_state.currentIndex()) == m_state.currentIndex();
    m_axis.setExtent(extent, isSameSession ? TimeAxis::Zoom::Keep : TimeAxis::Zoom::Reset);
    fitScrollBar();
}

int LaneChart::rulerHeight() const {
    return fontMetrics().height() + spacing::medium;
}

int LaneChart::laneHeight() const {
    return std::clamp((viewport()->height() - rulerHeight()) / std::max(m_laneCount, 1), m_lowestLane,
                      m_highestLane);
}

QRectF LaneChart::laneRect(int lane) const {
    return QRect(0, rulerHeight() + lane * laneHeight() - verticalScrollBar()->value(), viewport()->width(),
                 laneHeight());
}

std::optional<int> LaneChart::laneAt(QPointF point) const {
    const auto lane = static_cast<int>((point.y() - laneRect(0).top()) / laneHeight());
    return point.y() >= rulerHeight() && lane < m_laneCount ? std::optional(lane) : std::nullopt;
}

void LaneChart::fitScrollBar() {
    verticalScrollBar()->setRange(
        0, std::max(0, rulerHeight() + m_laneCount * laneHeight() - viewport()->height()));
    verticalScrollBar()->setPageStep(viewport()->height());
    verticalScrollBar()->setSingleStep(m_lowestLane);
}

void LaneChart::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    if (m_laneCount == 0) {
        paintHint(painter, viewport()->rect(), m_hint);
        return;
    }
    m_axis.paintRuler(painter, QRectF(0, 0, width(), rulerHeight() - spacing::small));
    painter.setClipRect(viewport()->rect().adjusted(0, rulerHeight(), 0, 0));
    painter.setFont(scaledFont(font(), 0.9));
    for (int lane = 0; lane < m_laneCount; ++lane) {
        if (laneRect(lane).intersects(viewport()->rect())) {
            paintLane(painter, lane, laneRect(lane));
        }
    }
}

void LaneChart::resizeEvent(QResizeEvent* /*event*/) {
    m_axis.setWidth(width());
    fitScrollBar();
}

void LaneChart::wheelEvent(QWheelEvent* event) {
    if (verticalScrollBar()->maximum() > 0 && event->modifiers() == Qt::NoModifier) {
        QAbstractScrollArea::wheelEvent(event);
    } else {
        m_axis.followWheel(*event);
    }
}

} // namespace murmr
