#pragma once

#include "widgets/model/selection.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QProgressBar;
class QPushButton;
class QTabBar;

namespace murmr {

enum class Workspace { Study, Explore };

/// The choice of workspace and session, and the state of the analysis: running, done or out of date.
class TopBar : public QWidget {
    Q_OBJECT

public:
    TopBar(Document& document, Selection& selection, QWidget* parent = nullptr);

    Workspace workspace() const;
    void setWorkspace(Workspace workspace);

Q_SIGNALS:
    void workspaceChanged();

private:
    void listSessions();
    void showState();

    Document& m_document;
    Selection& m_selection;
    QTabBar* m_workspaces;
    QComboBox* m_sessions;
    QLabel* m_simulated;
    QLabel* m_status;
    QProgressBar* m_progress;
    QPushButton* m_cancel;
    QPushButton* m_analyse;
};

} // namespace murmr
