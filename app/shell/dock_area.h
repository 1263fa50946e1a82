#pragma once

#include "widgets/common/controls.h"

#include <QMainWindow>

namespace murmr {

/// Cards that the user can move, stack, float and close. Their arrangement is remembered.
class DockArea : public QMainWindow {
    Q_OBJECT

public:
    /// `name` is the key of the remembered layout.
    explicit DockArea(QString name, QWidget* parent = nullptr);

    /// `key` must stay the same between versions and languages.
    QDockWidget* dockOf(Card* card, const QString& key);
    /// `arrange` makes the default layout, when the area has its size.
    void setDefaultLayout(std::function<void()> arrange);
    /// One to show or hide each card, and one that resets the layout.
    QList<QAction*> layoutCommands();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void resetLayout();

    QString m_name;
    std::function<void()> m_arrange;
    bool m_isArranged = false;
    QList<QDockWidget*> m_docks;
    /// Floating cards that were hidden together with the area.
    QList<QDockWidget*> m_parked;
};

} // namespace murmr
