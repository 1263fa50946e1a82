#include "widgets/common/time_axis.h"

#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"

#include <QLocale>
#include <QWheelEvent>

#include <array>

namespace murmr {
namespace {

constexpr Time closestZoom = 250ms;
constexpr double roomPerTick = 70;

} // namespace

double TimeAxis::xOf(Time time) const {
    return left() + (right() - left()) * toSeconds(time - m_visible.start) / toSeconds(m_visible.length());
}

Time TimeAxis::timeAt(double x) const {
    return m_visible.start + fromSeconds((x - left()) / (right() - left()) * toSeconds(m_visible.length()));
}

QRectF TimeAxis::rectOf(Interval span, const QRectF& lane) const {
    const Interval shown = span.clippedTo(m_visible);
    return shown.isEmpty()
               ? QRectF()
               : QRectF(QPointF(xOf(shown.start), lane.top()), QPointF(xOf(shown.end), lane.bottom()));
}

void TimeAxis::setWidth(int width) {
    m_width = std::max(width, leftMargin + rightMargin + 1);
    Q_EMIT changed();
}

void TimeAxis::setExtent(Interval extent, Zoom zoom) {
    const bool staysZoomed = zoom == Zoom::Keep && m_visible != m_extent;
    m_extent = {extent.start, std::max(extent.end, extent.start + closestZoom)};
    show(staysZoomed ? m_visible : m_extent);
}

void TimeAxis::show(Interval wanted) {
    const Time length = std::clamp(wanted.length(), closestZoom, m_extent.length());
    const Time start = std::clamp(wanted.start, m_extent.start, m_extent.end - length);
    m_visible = {start, start + length};
    Q_EMIT changed();
}

void TimeAxis::zoom(double factor, Time anchor) {
    const double possible = std::max(factor, toSeconds(closestZoom) / toSeconds(m_visible.length()));
    const auto scaled = [&](Time time) { return anchor + fromSeconds(toSeconds(time - anchor) * possible); };
    show({scaled(m_visible.start), scaled(m_visible.end)});
}

void TimeAxis::reveal(Time time) {
    if (time < m_visible.start || time > m_visible.end) {
        const Time start = time - m_visible.length() / 5;
        show({start, start + m_visible.length()});
    }
}

void TimeAxis::followWheel(const QWheelEvent& wheel) {
    const QPointF notches = QPointF(wheel.angleDelta()) / 120;
    if (wheel.modifiers().testFlag(Qt::ShiftModifier) || std::abs(notches.x()) > std::abs(notches.y())) {
        const Time shift = fromSeconds(-(notches.x() + notches.y()) * toSeconds(m_visible.length()) / 8);
        show({m_visible.start + shift, m_visible.end + shift});
    } else {
        zoom(std::pow(0.8, notches.y()), timeAt(wheel.position().x()));
    }
}

std::vector<Time> TimeAxis::ticks() const {
    static constexpr auto steps =
        std::to_array<Time>({20ms, 50ms, 100ms, 200ms, 500ms, 1s,    2s,    5s, 10s, 15s,
                             30s,  1min, 2min,  5min,  10min, 15min, 30min, 1h, 2h,  6h});
    const auto* fitting = std::ranges::lower_bound(steps, timeAt(left() + roomPerTick) - m_visible.start);
    const Time step = fitting != steps.end() ? *fitting : m_visible.length();
    std::vector<Time> times;
    for (Time time = m_visible.start / step * step; time <= m_visible.end; time += step) {
        if (time >= m_visible.start) {
            times.push_back(time);
        }
    }
    return times;
}

void TimeAxis::paintRuler(QPainter& painter, const QRectF& strip) const {
    painter.save();
    painter.setFont(scaledFont(painter.font(), 0.88));
    const std::vector<Time> times = ticks();
    const bool hasFractions = times.size() > 1 && times[1] - times[0] < 1s;
    double taken = -HUGE_VAL;
    for (const Time tick : times) {
        const QString hundredths =
            QLocale().decimalPoint() + QString::number(tick % 1s / 10ms).rightJustified(2, '0');
        const double x = std::floor(xOf(tick));
        painter.fillRect(QRectF(x, strip.bottom() - 4, 1, 4), theme().mutedText);
        const QString label = clockText(tick) + (hasFractions ? hundredths : QString());
        const double width = painter.fontMetrics().horizontalAdvance(label) + 2;
        // The last label is pushed in from the edge, and may then meet the one before.
        const QRectF place(std::min(x - width / 2, strip.right() - width), strip.top(), width,
                           strip.height() - 4);
        if (place.left() > std::exchange(taken, place.right())) {
            paintLine(painter, place, label, theme().mutedText, Qt::AlignHCenter);
        }
    }
    painter.restore();
}

void TimeAxis::paintIntervals(QPainter& painter, const IntervalSet& intervals, const QRectF& lane,
                              const QColor& colour) const {
    QRectF pending;
    for (const Interval interval : intervals.overlapping(m_visible)) {
        QRectF next = rectOf(interval, lane);
        next.setWidth(std::max(next.width(), 1.0));
        if (!pending.isNull() && next.left() > pending.right()) {
            painter.fillRect(std::exchange(pending, {}), colour);
        }
        pending |= next;
    }
    painter.fillRect(pending, colour);
}

} // namespace murmr
