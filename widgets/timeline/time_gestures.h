#pragma once

#include "widgets/common/time_axis.h"
#include "widgets/model/selection.h"

#include <QWidget>

namespace murmr {

/// What the timeline's strips do alike: a click or a drag moves the playhead, a drag with Shift brushes a
/// span, and they are repainted when either changes. The strip still gets its mouse events.
class TimeGestures : public QObject {
public:
    TimeGestures(QWidget* strip, Selection& selection, const TimeAxis& axis);

protected:
    bool eventFilter(QObject* strip, QEvent* event) override;

private:
    Selection& m_selection;
    const TimeAxis& m_axis;
    bool m_isOnAxis = false;
    std::optional<Time> m_brushAnchor;
};

/// The brush or the current window as a band, and the playhead as a line, over the height of `strip`.
void paintCursor(QPainter& painter, const QRectF& strip, const Selection& selection, const TimeAxis& axis);

} // namespace murmr
