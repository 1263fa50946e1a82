#include "app/shell/main_window.h"
#include "app/shell/top_bar.h"
#include "app/shell/welcome_page.h"
#include "core/base/version.h"
#include "core/report/tables.h"

#include <QActionGroup>
#include <QDir>
#include <QFileDialog>
#include <QMenuBar>
#include <QMessageBox>

namespace murmr {

QWidget* MainWindow::addFileMenu() {
    QMenu* file = menuBar()->addMenu(tr("&File"));
    const auto takeIfChosen = [this](const QString& path) {
        if (!path.isEmpty()) {
            take({path});
        }
    };
    QAction* import = file->addAction(tr("&Import a Folder…"), Qt::CTRL | Qt::Key_I, this, [=, this] {
        takeIfChosen(QFileDialog::getExistingDirectory(this, tr("Choose a study or a session")));
    });
    QAction* open = file->addAction(tr("&Open a Project…"), QKeySequence::Open, this, [=, this] {
        takeIfChosen(QFileDialog::getOpenFileName(this, tr("Open a project"), {},
                                                  tr("MURMR projects (*.murmr);;All files (*)")));
    });
    QAction* demo = file->addAction(tr("Open the &Simulated Study"), this, &MainWindow::openDemo);
    file->addSeparator();
    QAction* analyse = file->addAction(tr("&Analyse"), Qt::CTRL | Qt::Key_R, &m_document, &Document::analyse);
    QAction* cancel = file->addAction(tr("&Cancel the Running Work"), Qt::CTRL | Qt::Key_Period, &m_document,
                                      &Document::cancel);
    const auto enable = [=, this] {
        analyse->setEnabled(m_document.project() && !m_document.isBusy());
        cancel->setEnabled(m_document.isBusy());
    };
    enable();
    connect(&m_document, &Document::busyChanged, file, enable);
    addExportMenu(*file);
    file->addSeparator();
    file->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
    return new WelcomePage(import, open, demo);
}

void MainWindow::addExportMenu(QMenu& file) {
    QMenu* tables = file.addMenu(tr("&Export a Table"));
    tables->setEnabled(false);
    connect(&m_document, &Document::projectChanged, tables, [tables] { tables->setEnabled(true); });
    for (const QString& table : tableNames()) {
        tables->addAction(tr("%1…").arg(table), this, [this, table] {
            const QString suggestion = QFileInfo(m_document.path()).dir().filePath(table + ".csv");
            const QString path =
                QFileDialog::getSaveFileName(this, tr("Export a table"), suggestion, tr("CSV (*.csv)"));
            if (!path.isEmpty()) {
                m_document.exportTable(table, path);
            }
        });
    }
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
    view->addAction(tr("&Study"), Qt::CTRL | Qt::Key_1, m_topBar,
                    [this] { m_topBar->setWorkspace(Workspace::Study); });
    view->addAction(tr("&Explore"), Qt::CTRL | Qt::Key_2, m_topBar,
                    [this] { m_topBar->setWorkspace(Workspace::Explore); });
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
}

void MainWindow::addHelpMenu() {
    menuBar()->addMenu(tr("&Help"))->addAction(tr("&About MURMR"), this, [this] {
        QMessageBox::about(this, tr("About MURMR"),
                           tr("MURMR %1 shows how groups work together in mixed reality.\n\n"
                              "It is free software under the GNU General Public License, version 3.")
                               .arg(programVersion()));
    });
}

} // namespace murmr
