#pragma once

#include "core/analysis/import_study.h"
#include "core/project/project.h"
#include "widgets/common/worker.h"

#include <QUndoStack>

#include <deque>

namespace murmr {

namespace coding {
struct CodingData;
}

/// The open project as the interface sees it. What it returns is in memory; reading, writing and analysis
/// happen on a worker, in the order that they were asked for. Every edit shows at once, is saved in its turn,
/// and can be undone. One that the project refuses is taken back, with failed().
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(QObject* parent = nullptr);

    /// Null until a project is open. For workers only, since it may wait for the disk.
    std::shared_ptr<const Project> project() const { return m_contents.project; }
    QString path() const { return m_contents.project ? m_contents.project->path() : QString(); }
    const std::vector<SessionEntry>& sessions() const { return m_contents.sessions; }
    const Settings& settings() const { return m_contents.settings; }
    /// Null until the project has been analysed.
    std::shared_ptr<const Run> run() const { return m_contents.run; }
    const std::vector<RunListing>& runs() const { return m_contents.runs; }
    const std::vector<Note>& notes() const { return m_contents.notes; }
    /// Whether sessions or settings have changed since the run.
    bool isRunStale() const;
    bool isBusy() const { return m_tasks > 0; }
    /// Whether edits are still on their way to the file.
    bool isSaving() const { return !m_unsaved.empty(); }
    QUndoStack& undoStack() { return m_undoStack; }

    /// Opens the project, and analyses it if it never was.
    void open(const QString& path);
    /// Imports into the project at `path`, which becomes the open one, and analyses it.
    /// `preparation` runs first, on the worker.
    void import(const QString& path, const ImportRequest& request,
                const std::function<void(const Job&)>& preparation = {});
    void analyse();
    /// Shows what another program has written to the project, if anything.
    void refresh();
    /// Takes the user's word for where a missing media file is, and finds the others from there.
    void relinkMedia(const QString& missing, const QString& found);
    void exportTable(const QString& table, const QString& file);
    void saveModel(const QString& file);
    void applyModel(const QString& file);
    void reopenRun(RunId id);
    void deleteRun(RunId id);
    void cancel() { m_worker.cancel(); }

    /// `action` names the edit in the Undo menu.
    void adjust(const SessionEntry& changed, const QString& action);
    void changeSettings(const Settings& settings, const QString& action);
    void changeNotes(const std::vector<Note>& notes, const QString& action);
    /// In the current run. An empty name returns to the automatic one.
    void namePattern(int cluster, const QString& name);

    /// For CodingModel, which writes its own changes, and then passes what it read to the document.
    std::shared_ptr<Project> projectForCoding() const { return m_contents.project; }
    void setCodingData(std::shared_ptr<const coding::CodingData> codingData) {
        m_codingData = std::move(codingData);
        Q_EMIT notesChanged();
    }
    /// The samples and labels. Null until they are loaded.
    std::shared_ptr<const coding::CodingData> codingData() const { return m_codingData; }

Q_SIGNALS:
    /// Another project is open. The next four signals follow.
    void projectChanged();
    /// The file was read again, so a live recording may have grown, and media may have moved.
    void reloaded();
    /// Its sessions or its settings.
    void contentsChanged();
    void runChanged();
    /// What people wrote about stretches of time has changed: notes or labels.
    void notesChanged();
    void busyChanged();
    /// The last waiting edit has reached the file.
    void saved();
    void progressed(murmr::Stage stage, double done);
    void analysed(bool isFirstRun);
    void imported(const murmr::ImportOutcome& outcome, const murmr::ImportRequest& request);
    void importFailed(const QString& path, const murmr::ImportRequest& request,
                      const std::exception_ptr& failure);
    void failed(const murmr::Problem& problem);
    void announced(const QString& news);

private:
    struct Contents {
        std::shared_ptr<Project> project;
        std::vector<SessionEntry> sessions;
        Settings settings;
        std::shared_ptr<const Run> run;
        std::vector<RunListing> runs;
        std::vector<Note> notes;
    };

    using Change = std::function<void(Contents&)>;
    using Signal = void (Document::*)();

    static Contents load(const std::shared_ptr<Project>& project);
    void adopt(Contents contents);
    /// Rebuilds m_contents by applying m_unsaved to m_stored.
    void applyUnsaved();
    void announceAll();
    void announceWritten(const QString& file);
    void announceWhenIdle(const QString& news);
    template <typename Work, typename Done>
    void runTask(Work work, const Done& done, const Worker::Failure& explain = {});
    /// `change` does in memory what `write` does in the file.
    void save(const Change& change, Signal changed, const std::function<void(Project&)>& write);
    void applyNotes(const std::vector<Note>& before, const std::vector<Note>& after);
    void applyAdjustments(const SessionEntry& entry);
    void applySettings(const Settings& settings);
    void applyName(RunId id, int cluster, const QString& name);
    void changeAndReload(const std::function<void(Project&, const Job&)>& change, const QString& news = {});

    /// What the views show: what the file is known to hold, with the edits that are on their way to it.
    Contents m_contents;
    Contents m_stored;
    std::deque<Change> m_unsaved;
    std::shared_ptr<const coding::CodingData> m_codingData;
    int m_tasks = 0;
    QUndoStack m_undoStack;
    Worker m_worker;
};

} // namespace murmr
