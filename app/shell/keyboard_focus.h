#pragma once

#include <QObject>
#include <QPointer>

namespace murmr {

/// Space and the arrows drive playback and the selection wherever the mouse last clicked. A control that was
/// reached with Tab keeps them until Escape, so that everything can be worked by keyboard.
class KeyboardFocus : public QObject {
public:
    explicit KeyboardFocus(QObject* parent);

protected:
    bool eventFilter(QObject* receiver, QEvent* event) override;

private:
    bool m_isTabDown = false;
    QPointer<QObject> m_tabbedTo;
};

} // namespace murmr
