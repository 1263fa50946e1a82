#include "widgets/timeline/time_gestures.h"

#include "widgets/common/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace murmr {

TimeGestures::TimeGestures(QWidget* strip, Selection& selection, TimeAxis& axis,
                           std::function<bool()> isScrolling)
    : QObject(strip), m_selection(selection), m_axis(axis), m_isScrolling(std::move(isScrolling)) {
    strip->installEventFilter(this);
    connect(&axis, &TimeAxis::changed, strip, qOverload<>(&QWidget::update));
    connect(&selection, &Selection::playheadMoved, strip, qOverload<>(&QWidget::update));
}

bool TimeGestures::eventFilter(QObject* /*strip*/, QEvent* event) {
    if (const auto* wheel = dynamic_cast<QWheelEvent*>(event)) {
        if (m_isScrolling && m_isScrolling() && wheel->modifiers() == Qt::NoModifier) {
            return false;
        }
        m_axis.followWheel(*wheel);
        return true;
    }
    if (const auto* mouse = dynamic_cast<QMouseEvent*>(event)) {
        const double x = mouse->position().x();
        if (mouse->isBeginEvent()) {
            m_isScrubbing = x >= m_axis.left();
        }
        if (m_isScrubbing && mouse->buttons().testFlag(Qt::LeftButton)) {
            m_selection.seek(std::clamp(m_axis.timeAt(x), m_axis.visible().start, m_axis.visible().end));
        }
    }
    return false;
}

void paintCursor(QPainter& painter, const QRectF& strip, const Selection& selection, const TimeAxis& axis) {
    if (selection.session() == nullptr) {
        return;
    }
    painter.fillRect(axis.rectOf(selection.windowSpan(), strip), faded(theme().accent, 0.13));
    if (const double x = axis.xOf(selection.playhead()); x >= axis.left() && x <= axis.right()) {
        painter.fillRect(QRectF(std::round(x) - 1, strip.top(), 2, strip.height()), theme().text);
    }
}

} // namespace murmr
