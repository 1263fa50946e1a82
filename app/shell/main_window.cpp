#include "app/shell/main_window.h"

#include "app/shell/import_flow.h"
#include "app/shell/keyboard_focus.h"
#include "app/shell/recent_projects.h"
#include "app/shell/top_bar.h"
#include "app/shell/workspaces.h"
#include "widgets/common/ask_to_choose.h"
#include "widgets/common/theme.h"
#include "widgets/model/refresh_on_return.h"

#include <QDropEvent>
#include <QFileInfo>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QVBoxLayout>

namespace murmr {
namespace {

QStringList localPathsIn(const QMimeData& dropped) {
    QStringList paths;
    for (const QUrl& url : dropped.urls()) {
        if (url.isLocalFile()) {
            paths << url.toLocalFile();
        }
    }
    return paths;
}

} // namespace

MainWindow::MainWindow()
    : m_selection(m_document), m_playback(m_selection), m_coding(m_document),
      m_topBar(new TopBar(m_document)), m_banner(new Banner), m_pages(new QStackedWidget),
      m_import(new ImportFlow(m_document, *m_banner, m_pages)) {
    setWindowIcon(QIcon(":/style/murmr.svg"));
    setAcceptDrops(true);
    new KeyboardFocus(this);
    setCentralWidget(new QWidget);
    auto* layout = new QVBoxLayout(centralWidget());
    layout->setContentsMargins(spacing::medium, 0, spacing::medium, spacing::medium);
    layout->addWidget(m_topBar);
    layout->addWidget(m_banner);
    layout->addWidget(m_pages, 1);

    const WorkspaceContext context{m_document, m_coding, m_selection, m_playback,
                                   [this](Workspace::Id id) { m_topBar->setWorkspace(id); }};
    // In the order of Workspace::Id. The welcome page comes after them.
    m_workspaces = {makeStudyWorkspace(context),    makeExploreWorkspace(context),
                    makePatternsWorkspace(context), makeValidateWorkspace(context),
                    makeReportWorkspace(context),   makeLiveWorkspace(context)};
    for (const Workspace& workspace : m_workspaces) {
        m_topBar->addWorkspace(workspace);
        m_pages->addWidget(workspace.page);
    }
    m_pages->addWidget(addFileMenu());
    addEditMenu();
    addViewMenu();
    for (const Workspace& workspace : m_workspaces) {
        if (!workspace.commands.isEmpty()) {
            menuBar()->addMenu(workspace.title)->addActions(workspace.commands);
        }
    }
    addHelpMenu();

    followDocument();
    refreshOnReturn(m_document);
    showPage();
    if (!restoreGeometry(QSettings().value("geometry").toByteArray())) {
        constexpr QSize roomy(1500, 920);
        constexpr QSize frame(20, 60);
        resize(roomy.boundedTo(screen()->availableSize() - frame));
        setWindowState(size() == roomy ? Qt::WindowNoState : Qt::WindowMaximized);
    }
}

MainWindow::~MainWindow() {
    // The views refer to members, which would otherwise be destroyed before them.
    delete takeCentralWidget();
    delete menuBar();
}

void MainWindow::followDocument() {
    const auto complain = [this](const Problem& problem) { m_banner->say(problem.toString()); };
    connect(&m_document, &Document::failed, m_banner, complain);
    connect(&m_document, &Document::failed, m_banner, [this] { m_closing.reset(); });
    connect(&m_document, &Document::saved, m_banner, [this] {
        if (m_closing) {
            close();
        }
    });
    connect(m_import, &ImportFlow::packReturned, m_pages, [this](const QString& pack) {
        m_topBar->setWorkspace(Workspace::Id::Validate);
        m_coding.mergePack(pack, false);
    });
    connect(&m_selection, &Selection::failed, m_banner, complain);
    connect(&m_playback, &Playback::mediaLocated, &m_document, &Document::relinkMedia);
    connect(m_topBar, &TopBar::workspaceChanged, m_pages, [this] { showPage(); });
    connect(&m_document, &Document::runChanged, m_pages, [this] { showPage(); });
    connect(&m_document, &Document::projectChanged, m_pages, [this] {
        rememberProject(m_document.path());
        setWindowTitle(QFileInfo(m_document.path()).fileName().replace("[*]", "[*][*]"));
        m_topBar->setWorkspace(m_document.run() ? Workspace::Id::Explore : Workspace::Id::Study);
    });
    connect(&m_document, &Document::analysed, m_pages, [this](bool isFirstRun) {
        const auto run = m_document.run();
        const auto wanted = std::ranges::count_if(
            run->input, [](const auto& entry) { return !entry.adjustments.isExcluded; });
        if (const auto missing = wanted - std::ssize(run->sessions); missing > 0) {
            m_banner->say(tr("%Ln session(s) could not be analysed.", nullptr, static_cast<int>(missing)),
                          tr("Show why"), [this] { m_topBar->setWorkspace(Workspace::Id::Study); });
        }
        if (isFirstRun) {
            m_topBar->setWorkspace(Workspace::Id::Explore);
        }
    });
}

void MainWindow::showPage() {
    const bool hasPage = m_document.project() || m_topBar->workspace() >= Workspace::Id::Reports;
    m_pages->setCurrentIndex(hasPage ? static_cast<int>(m_topBar->workspace()) : m_pages->count() - 1);
    for (const Workspace& workspace : m_workspaces) {
        const bool isOpen = workspace.page == m_pages->currentWidget() && m_document.run();
        if (workspace.accessory != nullptr) {
            workspace.accessory->setVisible(isOpen);
        }
        // Keys such as the arrows mean other things in the other workspaces.
        for (QAction* command : workspace.commands) {
            command->setEnabled(isOpen);
        }
    }
    m_playback.setPlaying(false);
}

void MainWindow::take(const QStringList& paths) {
    m_import->take(paths);
}

void MainWindow::openDemo() {
    m_import->openDemo();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!localPathsIn(*event->mimeData()).isEmpty()) {
        // Never a move, after which a file manager would delete the recordings.
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    if (const QStringList paths = localPathsIn(*event->mimeData()); !paths.isEmpty()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
        take(paths);
    }
}

void MainWindow::closeAs(Closing closing) {
    m_closing = closing;
    close();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    const Closing closing = std::exchange(m_closing, std::nullopt).value_or(Closing());
    for (const Workspace& workspace : m_workspaces) {
        if (const QString work = workspace.workUnderWay ? workspace.workUnderWay() : QString();
            !work.isEmpty() && !closing.mayEndWork) {
            const auto closeAnyway = [this, closing] {
                closeAs({.mayEndWork = true, .restarts = closing.restarts});
            };
            askToChoose(this, workspace.title, work,
                        {{tr("Close anyway"), closeAnyway, QMessageBox::DestructiveRole}});
            event->ignore();
            return;
        }
    }
    m_closing = closing;
    // The window stays until the last edit is saved, since it must say so if that fails.
    if (m_document.isSaving()) {
        m_document.cancel();
        event->ignore();
        return;
    }
    QSettings().setValue("geometry", saveGeometry());
    QMainWindow::closeEvent(event);
}

} // namespace murmr
