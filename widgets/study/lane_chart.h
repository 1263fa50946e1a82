#pragma once

#include "widgets/common/time_axis.h"
#include "widgets/study/study_state.h"

#include <QAbstractScrollArea>

namespace murmr {

/// Lanes under a ruler, over the current session's time. The wheel zooms, or with many lanes Ctrl and the
/// wheel.
class LaneChart : public QAbstractScrollArea {
public:
    TimeAxis& axis() { return m_axis; }
    /// In the viewport.
    QRectF laneRect(int lane) const;

protected:
    LaneChart(StudyState& state, int lowestLane, int highestLane);

    StudyState& state() const { return m_state; }
    void setLanes(int count, Interval extent, const QString& hintIfEmpty);
    std::optional<int> laneAt(QPointF point) const;
    virtual void paintLane(QPainter& painter, int lane, const QRectF& rect) = 0;

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    int rulerHeight() const;
    int laneHeight() const;
    void fitScrollBar();

    StudyState& m_state;
    TimeAxis m_axis;
    int m_lowestLane;
    int m_highestLane;
    int m_laneCount = 0;
    int m_session = -1;
    QString m_hint;
};

} // namespace murmr
