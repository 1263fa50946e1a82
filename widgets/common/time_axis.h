#pragma once

#include "core/base/interval.h"

#include <QObject>

class QPainter;
class QWheelEvent;

namespace murmr {

/// The stretch of time that views stacked above each other show, and where it lies across them.
class TimeAxis : public QObject {
    Q_OBJECT

public:
    /// Room for the lanes' names on the left, and for a scroll bar on the right.
    static constexpr int leftMargin = 116;
    static constexpr int rightMargin = 20;

    using QObject::QObject;

    Interval visible() const { return m_visible; }
    double left() const { return leftMargin; }
    double right() const { return m_width - rightMargin; }
    double xOf(Time time) const;
    Time timeAt(double x) const;
    /// The part of `lane` that the span takes up, cut to the axis.
    QRectF rectOf(Interval span, const QRectF& lane) const;

    /// The width of the views.
    void setWidth(int width);
    enum class Zoom { Reset, Keep };
    void setExtent(Interval extent, Zoom zoom = Zoom::Reset);
    void showAll() { show(m_extent); }
    /// A factor under 1 zooms in. `anchor` stays where it is.
    void zoom(double factor, Time anchor);
    /// Scrolls to the time if it is out of view.
    void reveal(Time time);
    /// Zooms with the wheel, and pans with Shift or a sideways scroll.
    void followWheel(const QWheelEvent& wheel);

    /// Round times with room for their labels.
    std::vector<Time> ticks() const;
    void paintRuler(QPainter& painter, const QRectF& strip) const;
    /// Fills the visible intervals, merging those that share a pixel.
    void paintIntervals(QPainter& painter, const IntervalSet& intervals, const QRectF& lane,
                        const QColor& colour) const;

Q_SIGNALS:
    void changed();

private:
    void show(Interval wanted);

    Interval m_extent{0s, 1s};
    Interval m_visible = m_extent;
    int m_width = 600;
};

} // namespace murmr
