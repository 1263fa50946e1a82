#pragma once

#include "app/shell/workspaces.h"
#include "widgets/common/appearance.h"

#include <QMainWindow>

class QStackedWidget;

namespace murmr {

class Banner;
class ImportFlow;
class TopBar;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    /// Opens a project, or imports and analyses folders.
    void take(const QStringList& paths);
    void openDemo();

    Document& document() { return m_document; }
    CodingModel& coding() { return m_coding; }
    Selection& selection() { return m_selection; }
    /// Once the window has closed: whether the program should start again.
    bool wantsRestart() const { return m_closing && m_closing->restarts; }

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    struct Closing {
        bool mayEndWork = false;
        bool restarts = false;
    };

    void closeAs(Closing closing);
    QWidget* addFileMenu();
    void addRecentMenu(QMenu& file);
    void addExportMenu(QMenu& file);
    void addEditMenu();
    void addViewMenu();
    void addHelpMenu();
    void followDocument();
    void showPage();

    Appearance m_appearance;
    Document m_document;
    Selection m_selection;
    Playback m_playback;
    CodingModel m_coding;
    TopBar* m_topBar;
    Banner* m_banner;
    QStackedWidget* m_pages;
    ImportFlow* m_import;
    std::vector<Workspace> m_workspaces;
    /// What the user has asked for, while the window waits for the last edit and once it has closed.
    std::optional<Closing> m_closing;
};

} // namespace murmr
