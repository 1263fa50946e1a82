#include "core/base/failure.h"
#include "core/report/content/source.h"
#include "core/report/content/wording.h"
#include "core/report/exports/bundle.h"
#include "widgets/report/report_page.h"

#include <QFileDialog>

namespace murmr::report {
namespace {

/// Asks where to put a new folder, so that nothing is overwritten unasked. Empty if the user declines.
QString askForNewFolder(QWidget* parent, const QString& title, const QString& project, const QString& name) {
    const QString above = QFileDialog::getExistingDirectory(parent, title, QFileInfo(project).path());
    QString folder = QDir(above).filePath(name);
    for (int copy = 2; QFileInfo::exists(folder); ++copy) {
        folder = QDir(above).filePath(name + ' ' + QString::number(copy));
    }
    return above.isEmpty() ? QString() : folder;
}

} // namespace

void ReportPage::perform(const QString& doing, const std::function<std::function<void()>(const Job&)>& work) {
    const auto finish = [this] {
        --m_tasks;
        showState();
    };
    ++m_tasks;
    say(doing);
    showState();
    m_writer.enqueue(
        work,
        [=](const std::function<void()>& afterwards) {
            afterwards();
            finish();
        },
        [=, this](const std::exception_ptr& failure) {
            const bool isCancelled = failureAs<Cancelled>(failure).has_value();
            say(isCancelled ? tr("Cancelled.") : explanationOf(failure).toString(), !isCancelled);
            finish();
        });
}

void ReportPage::write(const RenderRequest& request) {
    perform(tr("Writing…"), [this, request, kept = m_debrief](const Job& job) {
        renderReport(request, job);
        return [this, request] { say(tr("Saved as %1").arg(QDir::toNativeSeparators(request.target))); };
    });
}

void ReportPage::askToSave(const QString& suffix) {
    RenderRequest request = *m_form->request();
    const QString name =
        request.session && !request.options.usesPseudonyms ? safeFileName(*request.session) : tr("Report");
    const QFileInfo neighbour(request.project == m_document.path() ? m_document.path() : m_debriefFolder);
    QFileDialog dialog(this, tr("Save the report"), neighbour.dir().filePath(name + '.' + suffix),
                       QString("%1 (*.%2)").arg(suffix.toUpper(), suffix));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    if (dialog.exec() == QDialog::Accepted) {
        request.target = dialog.selectedFiles().front();
        write(request);
    }
}

void ReportPage::askToSaveAll(RenderRequest::Product product) {
    // A title and notes are about one session.
    Options chosen = m_form->request()->options;
    chosen.title.clear();
    chosen.notes.clear();
    const QString folder = askForNewFolder(this, tr("Choose where to put the reports"), m_document.path(),
                                           tr("Session reports"));
    if (!folder.isEmpty()) {
        write({m_document.path(), {}, chosen, product, folder});
    }
}

void ReportPage::askToExport(const QStringList& parts) {
    const BundleRequest request{parts.isEmpty() ? bundleParts() : parts,
                                m_form->request()->options.usesPseudonyms};
    const QString folder =
        askForNewFolder(this, tr("Choose where to put the export"), m_document.path(), tr("MURMR export"));
    if (folder.isEmpty()) {
        return;
    }
    // The export opens its own database connection, so that the other views need not wait for it.
    perform(tr("Exporting…"), [=, this, path = m_document.path()](const Job& job) {
        QStringList sentences{tr("Exported to %1.").arg(QDir::toNativeSeparators(folder))};
        std::ranges::transform(exportBundle(Project(path), folder, request, job),
                               std::back_inserter(sentences),
                               [](const Problem& problem) { return problem.what.text(); });
        sentences.removeDuplicates();
        return [this, sentences] { say(sentences.join(' ')); };
    });
}

void ReportPage::debrief(const QString& folder) {
    perform(tr("Reading and analysing the session…"), [this, folder, profiles = m_profiles(),
                                                       run = m_document.run(),
                                                       settings = m_document.settings()](const Job& job) {
        DebriefRequest request{.folder = folder, .options = {.profiles = profiles}, .settings = settings};
        if (const QTemporaryDir scratch; run && hasPatterns(*run) && scratch.isValid()) {
            // By way of a file, which takes the names that the user gave.
            saveModel(*run, scratch.filePath("model"));
            request.fallback = loadModel(scratch.filePath("model"));
        }
        return [this, folder, done = std::make_shared<const Debrief>(request, job)] {
            m_debrief = done;
            m_debriefFolder = QDir::cleanPath(folder);
            listSubjects();
            m_form->choose(done->project(), done->session());
            say(done->origin());
        };
    });
}

} // namespace murmr::report
