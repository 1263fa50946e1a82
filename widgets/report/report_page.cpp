#include "widgets/report/report_page.h"

#include "core/base/failure.h"
#include "widgets/common/ask_for_file.h"
#include "widgets/common/theme.h"
#include "widgets/report/page_preview.h"

#include <QDropEvent>
#include <QMenu>
#include <QMimeData>
#include <QProgressBar>
#include <QStyle>

namespace murmr::report {
namespace {

/// Empty unless exactly one folder is dropped. The rest is for the main window.
QString droppedFolder(const QMimeData& dropped) {
    const QList<QUrl> urls = dropped.urls();
    return urls.size() == 1 && QFileInfo(urls[0].toLocalFile()).isDir() ? urls[0].toLocalFile() : QString();
}

std::vector<QImage> previewOf(RenderRequest request, const Job& job) {
    const QTemporaryDir folder;
    std::vector<QImage> pages;
    request.product = RenderRequest::Product::Preview;
    request.target = folder.path();
    if (folder.isValid()) {
        renderReport(request, job);
        for (const QFileInfo& file : QDir(request.target).entryInfoList(QDir::Files, QDir::Name)) {
            job.checkpoint();
            pages.emplace_back(file.filePath());
        }
    }
    return pages;
}

} // namespace

ReportPage::ReportPage(Document& document, Selection& selection, std::function<QStringList()> profiles)
    : m_document(document), m_selection(selection), m_profiles(std::move(profiles)), m_form(new ReportForm),
      m_preview(new PagePreview), m_status(paragraph()), m_progress(new QProgressBar),
      m_cancel(new QPushButton(tr("Cancel"))) {
    setAcceptDrops(true);
    m_progress->setRange(0, 0);
    m_progress->setTextVisible(false);
    m_status->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto* side = new QWidget;
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins({});
    column->setSpacing(spacing::medium);
    column->addStrut(fontMetrics().averageCharWidth() * 50);
    column->addWidget(m_form, 1);
    column->addWidget(makeOutputCard());
    column->addWidget(makeDebriefCard());

    auto* previewCard = new Card(tr("Preview"));
    m_progress->setFixedWidth(120);
    previewCard->header()->addWidget(m_status, 1);
    previewCard->header()->addWidget(m_progress);
    previewCard->header()->addWidget(m_cancel);
    previewCard->header()->setSpacing(spacing::large);
    previewCard->body()->addWidget(m_preview, 1);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(spacing::medium);
    row->addWidget(side);
    row->addWidget(previewCard, 1);

    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(250ms);
    connect(&m_typingPause, &QTimer::timeout, this, &ReportPage::preview);
    connect(m_form, &ReportForm::changed, this, &ReportPage::schedulePreview);
    connect(m_cancel, &QPushButton::clicked, &m_writer, &Worker::cancel);
    connect(&document, &Document::runChanged, this, &ReportPage::listSubjects);
    listSubjects();
}

QWidget* ReportPage::makeOutputCard() {
    auto* pdf = primaryButton(tr("Save as PDF…"));
    auto* html = new QPushButton(tr("Save as HTML…"));
    connect(pdf, &QPushButton::clicked, this, [this] { askToSave("pdf"); });
    connect(html, &QPushButton::clicked, this, [this] { askToSave("html"); });

    auto* all = new QMenu(this);
    all->addAction(tr("As PDF…"), this, [this] { askToSaveAll(RenderRequest::Product::PdfPerSession); });
    all->addAction(tr("As HTML…"), this, [this] { askToSaveAll(RenderRequest::Product::HtmlPerSession); });
    auto* exports = new QMenu(this);
    exports->addAction(tr("Everything…"), this, [this] { askToExport({}); });
    exports->addSeparator();
    for (const auto& entry : {std::pair("tables", tr("Tables as CSV, with a Dictionary…")),
                              {"graphs", tr("Graphs as GraphML and GEXF…")},
                              {"elan", tr("ELAN Files…")},
                              {"rttm", tr("Speech as RTTM…")},
                              {"figures", tr("Figures as SVG…")}}) {
        exports->addAction(entry.second, this, [this, entry] { askToExport({entry.first}); });
    }
    m_needSubject = {pdf, html};
    m_needRun = {menuButton(tr("All sessions' reports"), all), menuButton(tr("Export data"), exports)};
    auto* card = new Card(tr("Save"));
    for (const QList<QWidget*>& buttons : {m_needSubject, m_needRun}) {
        auto* row = new QHBoxLayout;
        row->addWidget(buttons[0]);
        row->addWidget(buttons[1]);
        card->body()->addLayout(row);
    }
    return card;
}

QWidget* ReportPage::makeDebriefCard() {
    auto* card = new Card(tr("Debrief"));
    auto* choose = new QPushButton(tr("Choose a folder…"));
    connect(choose, &QPushButton::clicked, this, [this] {
        askForFile(this, tr("Choose a session"), QFileDialog::Directory, {}, {},
                   [this](const QString& folder) { debrief(folder); });
    });
    card->header()->addStretch();
    card->header()->addWidget(choose);
    card->body()->addWidget(paragraph(
        tr("Drop a session's folder here to get its report. It is not added to the project."), "muted"));
    return card;
}

void ReportPage::listSubjects() {
    std::vector<ReportForm::Subject> subjects;
    if (const auto run = m_document.run()) {
        for (const SessionResult& session : run->sessions) {
            subjects.push_back(
                {tr("Session: %1").arg(session.entry.name()), m_document.path(), session.entry.name()});
        }
        subjects.push_back({tr("The whole study"), m_document.path(), {}});
    }
    if (m_debrief) {
        subjects.push_back(
            {tr("Debrief: %1").arg(m_debrief->session()), m_debrief->project(), m_debrief->session()});
    }
    m_form->setSubjects(subjects);
}

void ReportPage::showEvent(QShowEvent* /*event*/) {
    if (const SessionResult* session = m_selection.session();
        session != nullptr && session->entry.name() != m_followed) {
        m_followed = session->entry.name();
        m_form->choose(m_document.path(), m_followed);
    }
    // Notes and labels may have changed meanwhile.
    schedulePreview();
}

void ReportPage::schedulePreview() {
    m_previewer.abandon();
    m_isPreviewDue = isVisible();
    if (m_isPreviewDue) {
        m_typingPause.start();
    }
    showState();
}

void ReportPage::preview() {
    const auto finish = [this] {
        m_isPreviewDue = false;
        showState();
    };
    const std::optional<RenderRequest> request = m_form->request();
    if (!request) {
        m_preview->showHint(tr("Drop a session's folder here, or analyse a project, to see a report."));
        finish();
    } else if (m_document.isBusy() && request->project == m_document.path()) {
        // The report is read from the file, which does not have the latest edit yet.
        m_typingPause.start();
    } else {
        m_previewer.enqueue([request, kept = m_debrief](const Job& job) { return previewOf(*request, job); },
                            [=, this](std::vector<QImage> pages) {
                                m_preview->showPages(std::move(pages));
                                finish();
                            },
                            [=, this](const std::exception_ptr& failure) {
                                m_preview->showHint(explanationOf(failure).toString());
                                finish();
                            });
    }
}

void ReportPage::say(const QString& text, bool isTrouble) {
    m_status->setText(text);
    m_status->setProperty("role", isTrouble ? "warning" : "muted");
    style()->polish(m_status);
}

void ReportPage::showState() {
    m_progress->setVisible(isBusy());
    m_cancel->setVisible(m_tasks > 0);
    for (QWidget* button : m_needSubject) {
        button->setEnabled(m_form->request().has_value());
    }
    for (QWidget* button : m_needRun) {
        button->setEnabled(m_document.run() != nullptr);
    }
}

void ReportPage::dragEnterEvent(QDragEnterEvent* event) {
    if (!droppedFolder(*event->mimeData()).isEmpty()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void ReportPage::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    debrief(droppedFolder(*event->mimeData()));
}

} // namespace murmr::report
