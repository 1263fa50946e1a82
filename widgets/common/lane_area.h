#pragma once

#include "widgets/common/time_axis.h"

#include <QAbstractScrollArea>

#include <functional>

namespace murmr {

struct Lane {
    /// A lane's height is between `lowest` and `highest`, as room allows. With less room, the area scrolls.
    int lowest = 14;
    int highest = 14;
    /// Gets the whole width, the room for its name included. Unset for a gap.
    std::function<void(QPainter&, const QRectF&)> paint;
    /// The tooltip at a time.
    std::function<QString(Time)> describe;
};

/// Lanes under a ruler. The wheel zooms, or where the lanes scroll, Ctrl and the wheel.
class LaneArea : public QAbstractScrollArea {
public:
    explicit LaneArea(QWidget* parent = nullptr);

    TimeAxis& axis() { return m_axis; }
    const TimeAxis& axis() const { return m_axis; }
    /// In the viewport.
    QRectF laneRect(int lane) const;

protected:
    void setLanes(std::vector<Lane> lanes, const QString& hintIfEmpty = {});
    std::optional<int> laneAt(QPointF point) const;
    void revealLane(int lane);
    /// Over all lanes.
    virtual void paintOverlay(QPainter& /*painter*/) {}

    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    int rulerHeight() const;
    void layOut();

    TimeAxis m_axis;
    std::vector<Lane> m_lanes;
    /// Where each lane starts, and the last one ends.
    std::vector<int> m_tops{0};
    QString m_hint;
};

/// The room for a lane's name.
QRectF nameRect(const QRectF& lane);

/// A stream's name and its bar, which is hatched where `span` has no coverage. Returns the bar, for the data.
QRectF paintStreamLane(QPainter& painter, const QRectF& lane, const TimeAxis& axis, const QString& name,
                       Interval span, const IntervalSet& coverage);
/// With its text where there is room.
void paintBlock(QPainter& painter, const QRectF& block, const QColor& colour, const QString& text);

} // namespace murmr
