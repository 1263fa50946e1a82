#pragma once

#include "app/shell/workspaces.h"

#include <QWidget>

class QHBoxLayout;
class QLabel;
class QProgressBar;
class QPushButton;
class QTabBar;

namespace murmr {

/// The choice of workspace, and the state of the analysis: running, done or out of date.
class TopBar : public QWidget {
    Q_OBJECT

public:
    explicit TopBar(Document& document, QWidget* parent = nullptr);

    void addWorkspace(const Workspace& workspace);
    Workspace::Id workspace() const;
    void setWorkspace(Workspace::Id workspace);

Q_SIGNALS:
    void workspaceChanged();

private:
    void showTabs();
    void showState();

    Document& m_document;
    QTabBar* m_workspaces;
    QHBoxLayout* m_accessories;
    QLabel* m_badge;
    QLabel* m_status;
    QProgressBar* m_progress;
    QPushButton* m_cancel;
    QPushButton* m_analyse;
};

} // namespace murmr
