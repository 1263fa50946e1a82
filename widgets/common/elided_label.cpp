#include "widgets/common/elided_label.h"

#include "widgets/common/controls.h"

#include <QEvent>

namespace murmr {

ElidedLabel::ElidedLabel(const char* role, Qt::Alignment side) {
    setTextFormat(Qt::PlainText);
    setProperty("role", role);
    setAlignment(side | Qt::AlignVCenter);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

bool ElidedLabel::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        setToolTip(fontMetrics().horizontalAdvance(text()) > width() ? plainToolTip(text()) : QString());
    }
    return QLabel::event(event);
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintLine(painter, rect(), text(), palette().color(foregroundRole()), alignment());
}

} // namespace murmr
