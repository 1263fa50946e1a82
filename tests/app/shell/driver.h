#pragma once

#include "app/shell/main_window.h"

#include <QTemporaryDir>
#include <QTest>

class QAbstractItemView;

namespace murmr::test {

/// Works the real window as a user does, through mouse, key and drop events.
class Driver {
public:
    Driver();

    /// In a folder of this driver's own.
    QString path(const QString& relative) const { return m_folder.filePath(relative); }
    MainWindow& window() { return m_window; }
    Document& document() { return m_window.document(); }
    Selection& selection() { return m_window.selection(); }

    void drop(const QString& path);
    /// Until import and analysis are done.
    [[nodiscard]] bool settle();
    void press(const QKeySequence& keys);
    void pressButton(const QString& text);
    void clickTab(const QString& text);
    QString banner() const;
    /// Whether a visible label has this in its text.
    bool shows(const QString& text) const;

    /// The first visible widget of this kind, and of this accessible name if one is given.
    template <typename Widget>
    Widget* find(const QString& accessibleName = {}) const {
        for (QWidget* child : m_window.findChildren<QWidget*>()) {
            auto* widget = dynamic_cast<Widget*>(child);
            if (widget != nullptr && child->isVisible() &&
                (accessibleName.isEmpty() || child->accessibleName() == accessibleName)) {
                return widget;
            }
        }
        return nullptr;
    }

    /// What the screen shows of a widget, OpenGL included.
    static QImage onScreen(const QWidget& widget);
    static void typeInto(QAbstractItemView& table, int row, int column, const QString& text);
    static void toggle(QAbstractItemView& table, int row, int column);

private:
    QTemporaryDir m_folder;
    MainWindow m_window;
};

} // namespace murmr::test
