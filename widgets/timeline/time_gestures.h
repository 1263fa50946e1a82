#pragma once

#include "widgets/common/time_axis.h"
#include "widgets/model/selection.h"

#include <QWidget>

namespace murmr {

/// What all the timeline's strips do alike: a click or a drag moves the playhead, the wheel zooms, and they
/// are repainted when the axis or the playhead moves. The strip still gets its mouse events.
class TimeGestures : public QObject {
public:
    /// A strip that scrolls keeps the plain wheel while `isScrolling` says so, and zooms with Ctrl.
    TimeGestures(QWidget* strip, Selection& selection, TimeAxis& axis,
                 std::function<bool()> isScrolling = {});

protected:
    bool eventFilter(QObject* strip, QEvent* event) override;

private:
    Selection& m_selection;
    TimeAxis& m_axis;
    std::function<bool()> m_isScrolling;
    bool m_isScrubbing = false;
};

/// The current window as a band, and the playhead as a line, over the whole height of `strip`.
void paintCursor(QPainter& painter, const QRectF& strip, const Selection& selection, const TimeAxis& axis);

} // namespace murmr
