#include "app/shell/top_bar.h"

#include "app/shell/project_places.h"
#include "core/base/text.h"
#include "widgets/common/parts.h"
#include "widgets/common/theme.h"

#include <QComboBox>
#include <QProgressBar>
#include <QTabBar>

namespace murmr {

TopBar::TopBar(Document& document, Selection& selection, QWidget* parent)
    : QWidget(parent), m_document(document), m_selection(selection), m_workspaces(new QTabBar),
      m_sessions(new QComboBox), m_simulated(plainLabel(tr("Simulated study"), "badge")),
      m_status(plainLabel({}, "muted")), m_progress(new QProgressBar),
      m_cancel(new QPushButton(tr("Cancel"))), m_analyse(primaryButton(tr("Analyse"))) {
    m_workspaces->setProperty("role", "workspaces");
    m_workspaces->setAccessibleName(tr("Workspace"));
    m_workspaces->setUsesScrollButtons(false);
    m_workspaces->addTab(tr("Study"));
    m_workspaces->addTab(tr("Explore"));
    m_sessions->setAccessibleName(tr("Session"));
    m_sessions->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_sessions->setMaximumWidth(300);
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_status->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_progress->setFixedWidth(180);
    m_progress->setTextVisible(false);
    setMinimumHeight(m_analyse->sizeHint().height() + spacing::small);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(spacing::large);
    for (QWidget* part : std::initializer_list<QWidget*>{m_workspaces, m_sessions, m_simulated, m_status,
                                                         m_progress, m_cancel, m_analyse}) {
        layout->addWidget(part, part == m_status ? 1 : 0, Qt::AlignVCenter);
    }

    connect(m_workspaces, &QTabBar::currentChanged, this, &TopBar::workspaceChanged);
    connect(m_workspaces, &QTabBar::currentChanged, this, &TopBar::showState);
    connect(m_sessions, &QComboBox::activated, &selection, &Selection::selectSession);
    connect(m_cancel, &QPushButton::clicked, &document, &Document::cancel);
    connect(m_analyse, &QPushButton::clicked, &document, &Document::analyse);
    connect(&selection, &Selection::runChanged, this, &TopBar::listSessions);
    connect(&selection, &Selection::sessionChanged, this,
            [this] { m_sessions->setCurrentIndex(m_selection.sessionIndex()); });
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

Workspace TopBar::workspace() const {
    return static_cast<Workspace>(m_workspaces->currentIndex());
}

void TopBar::setWorkspace(Workspace workspace) {
    m_workspaces->setCurrentIndex(static_cast<int>(workspace));
}

void TopBar::listSessions() {
    m_sessions->clear();
    if (const Run* run = m_selection.run()) {
        for (const SessionResult& session : run->sessions) {
            const QString& condition = session.entry.adjustments.condition;
            m_sessions->addItem(condition.isEmpty() ? session.entry.name()
                                                    : tr("%1 (%2)").arg(session.entry.name(), condition));
        }
    }
}

void TopBar::showState() {
    const bool isOpen = m_document.project() != nullptr;
    const bool isBusy = m_document.isBusy();
    const auto run = m_document.run();
    const bool isStale = m_document.isRunStale();
    m_workspaces->setVisible(isOpen);
    m_sessions->setVisible(run && workspace() == Workspace::Explore);
    m_simulated->setVisible(m_document.path() == demoProject());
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
