#include "app/shell/keyboard_focus.h"

#include <QCoreApplication>
#include <QKeyEvent>

#include <algorithm>
#include <array>

namespace murmr {

KeyboardFocus::KeyboardFocus(QObject* parent) : QObject(parent) {
    QCoreApplication::instance()->installEventFilter(this);
}

bool KeyboardFocus::eventFilter(QObject* receiver, QEvent* event) {
    constexpr std::array controlKeys{Qt::Key_Space, Qt::Key_Left,   Qt::Key_Right,   Qt::Key_Up,
                                     Qt::Key_Down,  Qt::Key_PageUp, Qt::Key_PageDown};
    if (event->type() == QEvent::FocusIn && receiver->isWidgetType()) {
        const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
        // Qt also gives this reason when it moves the focus off a widget that is hidden.
        if (m_isTabDown && (reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason)) {
            m_tabbedTo = receiver;
        }
    } else if (event->type() == QEvent::KeyPress || event->type() == QEvent::KeyRelease) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        m_isTabDown = event->type() == QEvent::KeyPress && (key == Qt::Key_Tab || key == Qt::Key_Backtab);
    } else if (event->type() == QEvent::MouseButtonPress) {
        m_tabbedTo.clear();
    } else if (event->type() == QEvent::ShortcutOverride && receiver == m_tabbedTo) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (key == Qt::Key_Escape) {
            m_tabbedTo.clear();
        } else if (std::ranges::count(controlKeys, key) > 0) {
            event->accept();
            return true;
        }
    }
    return false;
}

} // namespace murmr
