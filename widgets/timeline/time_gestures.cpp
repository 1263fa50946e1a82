#include "widgets/timeline/time_gestures.h"

#include "widgets/common/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace murmr {

TimeGestures::TimeGestures(QWidget* strip, Selection& selection, const TimeAxis& axis)
    : QObject(strip), m_selection(selection), m_axis(axis) {
    strip->installEventFilter(this);
    connect(&selection, &Selection::playheadMoved, strip, qOverload<>(&QWidget::update));
    connect(&selection, &Selection::brushChanged, strip, qOverload<>(&QWidget::update));
}

bool TimeGestures::eventFilter(QObject* /*strip*/, QEvent* event) {
    const auto* mouse = dynamic_cast<QMouseEvent*>(event);
    if (mouse == nullptr || !mouse->buttons().testFlag(Qt::LeftButton)) {
        return false;
    }
    const Time time =
        std::clamp(m_axis.timeAt(mouse->position().x()), m_axis.visible().start, m_axis.visible().end);
    if (mouse->isBeginEvent()) {
        m_isOnAxis = mouse->position().x() >= m_axis.left();
        m_brushAnchor = mouse->modifiers().testFlag(Qt::ShiftModifier) ? std::optional(time) : std::nullopt;
    }
    if (m_isOnAxis && m_brushAnchor) {
        m_selection.setBrush(Interval{std::min(time, *m_brushAnchor), std::max(time, *m_brushAnchor)});
    } else if (m_isOnAxis) {
        m_selection.seek(time);
    }
    return false;
}

void paintCursor(QPainter& painter, const QRectF& strip, const Selection& selection, const TimeAxis& axis) {
    if (selection.session() == nullptr) {
        return;
    }
    const auto paintMark = [&](Time time, double width, const QColor& colour) {
        if (const double x = axis.xOf(time); x >= axis.left() && x <= axis.right()) {
            painter.fillRect(QRectF(std::round(x - width / 2), strip.top(), width, strip.height()), colour);
        }
    };
    painter.fillRect(axis.rectOf(selection.focusSpan(), strip), faded(theme().accent, 0.13));
    if (const auto brush = selection.brush()) {
        paintMark(brush->start, 1, theme().accent);
        paintMark(brush->end, 1, theme().accent);
    }
    paintMark(selection.playhead(), 2, theme().text);
}

} // namespace murmr
