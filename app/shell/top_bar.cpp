#include "app/shell/top_bar.h"

#include "app/shell/project_places.h"
#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/common/elided_label.h"
#include "widgets/common/theme.h"

#include <QFileInfo>
#include <QProgressBar>
#include <QTabBar>

namespace murmr {

TopBar::TopBar(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_workspaces(new QTabBar), m_accessories(new QHBoxLayout),
      m_badge(plainLabel({}, "badge")), m_status(new ElidedLabel("muted", Qt::AlignRight)),
      m_progress(new QProgressBar), m_cancel(new QPushButton(tr("Cancel"))),
      m_analyse(primaryButton(tr("Analyse"))) {
    m_workspaces->setProperty("role", "workspaces");
    m_workspaces->setAccessibleName(tr("Workspace"));
    m_workspaces->setUsesScrollButtons(false);
    m_progress->setFixedWidth(140);
    m_progress->setTextVisible(false);
    setMinimumHeight(m_analyse->sizeHint().height() + spacing::small);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(spacing::large);
    for (QWidget* part :
         std::initializer_list<QWidget*>{m_workspaces, m_badge, m_status, m_progress, m_cancel, m_analyse}) {
        layout->addWidget(part, part == m_status ? 1 : 0, Qt::AlignVCenter);
    }

    layout->insertLayout(1, m_accessories);

    connect(m_workspaces, &QTabBar::currentChanged, this, &TopBar::workspaceChanged);
    connect(m_workspaces, &QTabBar::currentChanged, this, &TopBar::showTabs);
    connect(m_cancel, &QPushButton::clicked, &document, &Document::cancel);
    connect(m_analyse, &QPushButton::clicked, &document, &Document::analyse);
    for (const auto signal : {&Document::busyChanged, &Document::contentsChanged, &Document::runChanged}) {
        connect(&document, signal, this, &TopBar::showState);
    }
    connect(&document, &Document::announced, m_status, &QLabel::setText);
    connect(&document, &Document::progressed, this, [this](Stage stage, double done) {
        m_status->setText(tr("%1…").arg(stageTitle(stage)));
        m_progress->setValue(qRound(done * m_progress->maximum()));
    });
    showState();
}

void TopBar::addWorkspace(const Workspace& workspace) {
    m_workspaces->addTab(workspace.title);
    if (workspace.accessory != nullptr) {
        m_accessories->addWidget(workspace.accessory, 0, Qt::AlignVCenter);
    }
}

Workspace::Id TopBar::workspace() const {
    return static_cast<Workspace::Id>(m_workspaces->currentIndex());
}

void TopBar::setWorkspace(Workspace::Id workspace) {
    m_workspaces->setCurrentIndex(static_cast<int>(workspace));
}

void TopBar::showTabs() {
    // Without a project, the tabs lead back from the workspaces that need none.
    m_workspaces->setVisible(m_document.project() || workspace() >= Workspace::Id::Reports);
    // A tab bar that grows while it is hidden keeps its old size.
    m_workspaces->setMinimumWidth(m_workspaces->sizeHint().width());
}

void TopBar::showState() {
    const bool isOpen = m_document.project() != nullptr;
    const bool isBusy = m_document.isBusy();
    const auto run = m_document.run();
    const bool isStale = m_document.isRunStale();
    showTabs();

    const bool isReadOnly = isOpen && !QFileInfo(m_document.path()).isWritable();
    m_badge->setText(isReadOnly ? tr("Read-only") : tr("Simulated study"));
    m_badge->setVisible(isReadOnly || m_document.path() == demoProject());
    m_progress->setVisible(isBusy);
    m_cancel->setVisible(isBusy);
    m_analyse->setVisible(isOpen && !isBusy && (!run || !run->patterns || isStale));
    if (!isBusy) {
        m_progress->reset();
        const QString summary = run ? summaryOf(*run) : QString();
        m_status->setText(isStale ? tr("The results are from before your changes.") : summary);
    }
}

} // namespace murmr
