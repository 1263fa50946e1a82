#include "app/shell/banner.h"
#include "app/shell/language_menu.h"
#include "app/shell/main_window.h"
#include "app/shell/recent_projects.h"
#include "app/shell/shortcuts_dialog.h"
#include "app/shell/top_bar.h"
#include "app/shell/welcome_page.h"
#include "core/base/version.h"
#include "core/report/exports/tables.h"
#include "widgets/common/ask_for_file.h"
#include "widgets/common/controls.h"
#include "widgets/model/file_questions.h"
#include "widgets/report/report_page.h"

#include <QActionGroup>
#include <QDir>
#include <QMenuBar>
#include <QMessageBox>

namespace murmr {

QWidget* MainWindow::addFileMenu() {
    QMenu* file = menuBar()->addMenu(tr("&File"));
    const auto takeOne = [this](const QString& path) { take({path}); };
    WelcomePage::Commands commands;
    commands.import = file->addAction(tr("&Import a Folder…"), Qt::CTRL | Qt::Key_I, this, [=, this] {
        askForFile(this, tr("Choose a study or a session"), QFileDialog::Directory, {}, {}, takeOne);
    });
    commands.open = file->addAction(tr("&Open a Project…"), QKeySequence::Open, this, [=, this] {
        askForFile(this, tr("Open a project"), QFileDialog::ExistingFile, {},
                   tr("MURMR projects (*.murmr);;All files (*)"), takeOne);
    });
    addRecentMenu(*file);
    commands.openPack = file->addAction(tr("Open a Coder &Pack…"), this, [=, this] {
        askForFile(this, tr("Open a coder pack"), QFileDialog::ExistingFile, {},
                   tr("Coder packs (*.murmr-pack);;All files (*)"), takeOne);
    });
    commands.debrief = file->addAction(tr("&Debrief a Session…"), this, [this] {
        askForFile(this, tr("Choose a session"), QFileDialog::Directory, {}, {},
                   [this](const QString& folder) {
                       m_topBar->setWorkspace(Workspace::Id::Reports);
                       findChild<report::ReportPage*>()->debrief(folder);
                   });
    });
    commands.live = file->addAction(tr("Monitor a &Live Session"), this,
                                    [this] { m_topBar->setWorkspace(Workspace::Id::Live); });
    commands.demo = file->addAction(tr("Open the &Simulated Study"), this, &MainWindow::openDemo);
    file->addSeparator();
    QAction* analyse = file->addAction(tr("&Analyse"), Qt::CTRL | Qt::Key_R, &m_document, &Document::analyse);
    QAction* cancel = file->addAction(tr("&Cancel the Running Work"), Qt::CTRL | Qt::Key_Period, &m_document,
                                      &Document::cancel);
    const auto enable = [=, this] {
        analyse->setEnabled(m_document.project() && !m_document.isBusy());
        commands.demo->setEnabled(!m_document.isBusy());
        cancel->setEnabled(m_document.isBusy());
    };
    enable();
    connect(&m_document, &Document::busyChanged, file, enable);
    addExportMenu(*file);
    file->addSeparator();
    file->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
    return new WelcomePage(m_document, commands, takeOne);
}

void MainWindow::addExportMenu(QMenu& file) {
    QMenu* tables = file.addMenu(tr("&Export a Table"));
    tables->setEnabled(false);
    connect(&m_document, &Document::projectChanged, tables, [tables] { tables->setEnabled(true); });
    for (const QString& table : tableNames()) {
        tables->addAction(table + "…", this, [this, table] { askToExportTable(m_document, table, this); });
    }
}

void MainWindow::addRecentMenu(QMenu& file) {
    QMenu* recent = file.addMenu(tr("Open &Recent"));
    connect(&file, &QMenu::aboutToShow, recent, [this, recent] {
        recent->clear();
        for (const QString& path : recentProjects()) {
            recent->addAction(plainCaption(QDir::toNativeSeparators(path)), this,
                              [this, path] { take({path}); });
        }
        recent->setEnabled(!recent->isEmpty());
    });
}

void MainWindow::addEditMenu() {
    QMenu* edit = menuBar()->addMenu(tr("&Edit"));
    QAction* undo = m_document.undoStack().createUndoAction(edit);
    QAction* redo = m_document.undoStack().createRedoAction(edit);
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts(QKeySequence::Redo);
    edit->addActions({undo, redo});
}

void MainWindow::addViewMenu() {
    QMenu* view = menuBar()->addMenu(tr("&View"));
    for (int index = 0; const Workspace& workspace : m_workspaces) {
        view->addAction(workspace.title, Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + index), m_topBar,
                        [this, index] { m_topBar->setWorkspace(static_cast<Workspace::Id>(index)); });
        ++index;
    }
    view->addSeparator();
    auto* themes = new QActionGroup(view);
    for (const auto& entry : {std::pair(tr("S&ystem Theme"), Appearance::Choice::System),
                              {tr("&Light Theme"), Appearance::Choice::Light},
                              {tr("&Dark Theme"), Appearance::Choice::Dark}}) {
        QAction* action =
            view->addAction(entry.first, this, [this, entry] { m_appearance.choose(entry.second); });
        action->setCheckable(true);
        action->setChecked(m_appearance.choice() == entry.second);
        themes->addAction(action);
    }
    view->addSeparator();
    addLanguageMenu(*view, [this] {
        m_banner->say(tr("The language changes when MURMR next starts."), tr("Restart now"),
                      [this] { closeAs({.restarts = true}); });
    });
}

void MainWindow::addHelpMenu() {
    QMenu* help = menuBar()->addMenu(tr("&Help"));
    help->addAction(tr("&Keyboard Shortcuts"), Qt::Key_F1, this, [this] { showShortcuts(*menuBar()); });
    help->addAction(tr("&About MURMR"), this, [this] {
        QMessageBox::about(this, tr("About MURMR"),
                           tr("MURMR %1 shows how groups work together in mixed reality.\n\n"
                              "It is free software under the GNU General Public License, version 3.")
                               .arg(programVersion()));
    });
}

} // namespace murmr
