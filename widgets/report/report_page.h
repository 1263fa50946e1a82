#pragma once

#include "core/report/content/debrief.h"
#include "widgets/model/selection.h"
#include "widgets/report/report_form.h"

#include <QTimer>

class QProgressBar;

namespace murmr::report {

class PagePreview;

/// Previews and saves reports and exports. A session's folder that is dropped on it is debriefed, and stays
/// out of the open project.
class ReportPage : public QWidget {
    Q_OBJECT

public:
    /// `profiles` gives the import profiles that the user has saved.
    ReportPage(Document& document, Selection& selection, std::function<QStringList()> profiles);

    void debrief(const QString& folder);
    /// Whether a preview is due, or something is being written.
    bool isBusy() const { return m_isPreviewDue || m_tasks > 0; }

protected:
    void showEvent(QShowEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* makeOutputCard();
    QWidget* makeDebriefCard();
    void listSubjects();
    void schedulePreview();
    void preview();
    void askToSave(const QString& suffix);
    void askToSaveAll(RenderRequest::Product product);
    void askToExport(const QStringList& parts);
    /// Runs `work` off the GUI thread. The function that `work` returns is then called on the GUI thread.
    void perform(const QString& doing, const std::function<std::function<void()>(const Job&)>& work);
    void write(const RenderRequest& request);
    void say(const QString& text, bool isTrouble = false);
    void showState();

    Document& m_document;
    Selection& m_selection;
    std::function<QStringList()> m_profiles;
    std::shared_ptr<const Debrief> m_debrief;
    /// Where the debriefed session lies.
    QString m_debriefFolder;
    /// The session that the other workspaces had open when this one was last shown.
    QString m_followed;
    ReportForm* m_form;
    PagePreview* m_preview;
    QLabel* m_status;
    QProgressBar* m_progress;
    QPushButton* m_cancel;
    QList<QWidget*> m_needSubject;
    QList<QWidget*> m_needRun;
    bool m_isPreviewDue = false;
    int m_tasks = 0;
    QTimer m_typingPause;
    Worker m_previewer;
    Worker m_writer;
};

} // namespace murmr::report
