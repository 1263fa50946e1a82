#include "widgets/model/document.h"

#include "core/analysis/analyse.h"
#include "core/base/failure.h"
#include "core/report/tables.h"

#include <QDir>

#include <variant>

namespace murmr {
namespace {

class Edit : public QUndoCommand {
public:
    template <typename Value, typename Apply>
    Edit(const QString& action, Value before, Value after, Apply apply)
        : QUndoCommand(action), m_undo([=] { apply(before); }), m_redo([=] { apply(after); }) {}

    void undo() override { m_undo(); }
    void redo() override { m_redo(); }

private:
    std::function<void()> m_undo;
    std::function<void()> m_redo;
};

} // namespace

Document::Document(QObject* parent) : QObject(parent) {
    connect(&m_worker, &Worker::progressed, this, &Document::progressed);
}

bool Document::isRunStale() const {
    return run() && (run()->settings != settings() || !std::ranges::is_permutation(run()->input, sessions()));
}

template <typename Work, typename Done>
void Document::runTask(Work work, Done done, const Worker::Failure& explain) {
    const auto count = [this](int change) {
        m_tasks += change;
        Q_EMIT busyChanged();
    };
    count(+1);
    m_worker.enqueue(
        std::move(work),
        [=](auto value) {
            done(std::move(value));
            count(-1);
        },
        [=, this](const std::exception_ptr& failure) {
            count(-1);
            if (failureAs<Cancelled>(failure)) {
                Q_EMIT announced(tr("Cancelled."));
            } else if (explain) {
                explain(failure);
            } else {
                Q_EMIT failed(explanationOf(failure));
            }
        });
}

Document::Contents Document::load(const QString& path) {
    const auto project = std::make_shared<Project>(path);
    std::optional<Run> run = project->currentRun();
    return {project, project->sessions(), project->settings(),
            run ? std::make_shared<const Run>(std::move(*run)) : nullptr};
}

void Document::adopt(Contents contents) {
    const bool isAnother = contents.project->path() != path();
    m_contents = std::move(contents);
    if (isAnother) {
        m_undoStack.clear();
        Q_EMIT projectChanged();
    }
    Q_EMIT contentsChanged();
    Q_EMIT runChanged();
}

void Document::open(const QString& path) {
    runTask([path](const Job&) { return load(path); },
            [this](Contents contents) {
                adopt(std::move(contents));
                if (!run() && !sessions().empty()) {
                    analyse();
                }
            });
}

void Document::import(const QString& path, const ImportRequest& request,
                      const std::function<void(const Job&)>& preparation) {
    runTask(
        [=](const Job& job) {
            const double prepared = preparation ? 0.8 : 0;
            if (preparation) {
                preparation(job.part(0, prepared));
            }
            ImportOutcome outcome = importStudy(path, request, job.part(prepared, 1));
            return std::pair(std::move(outcome), load(path));
        },
        [this, request](std::pair<ImportOutcome, Contents> result) {
            adopt(std::move(result.second));
            if (!run() || isRunStale()) {
                analyse();
            }
            Q_EMIT imported(result.first, request);
        },
        [=, this](const std::exception_ptr& failure) { Q_EMIT importFailed(path, request, failure); });
}

void Document::analyse() {
    runTask(
        [project = m_contents.project, settings = settings()](const Job& job) {
            return std::make_shared<const Run>(
                murmr::analyse(*project, settings, AnalysisScope::Everything, job));
        },
        [this, source = path()](std::shared_ptr<const Run> run) {
            if (source == path()) {
                const bool isFirstRun = !std::exchange(m_contents.run, std::move(run));
                Q_EMIT runChanged();
                Q_EMIT analysed(isFirstRun);
            }
        });
}

void Document::exportTable(const QString& table, const QString& file) {
    runTask(
        [project = project(), table, file](const Job& job) {
            job.run(Stage::Store, 0, 1,
                    [&](const Job& stage) { murmr::exportTable(*project, table, file, stage); });
            return file;
        },
        [this](const QString& written) {
            Q_EMIT announced(tr("Wrote %1.").arg(QDir::toNativeSeparators(written)));
        });
}

void Document::adjust(const SessionEntry& changed, const QString& action) {
    const auto before = std::ranges::find(sessions(), changed.folderName, &SessionEntry::folderName);
    if (before != sessions().end() && before->adjustments != changed.adjustments) {
        m_undoStack.push(
            new Edit(action, *before, changed, [this](const SessionEntry& e) { applyAdjustments(e); }));
    }
}

void Document::changeSettings(const Settings& settings, const QString& action) {
    if (settings != m_contents.settings) {
        m_undoStack.push(
            new Edit(action, m_contents.settings, settings, [this](const Settings& s) { applySettings(s); }));
    }
}

void Document::applyAdjustments(const SessionEntry& entry) {
    const auto session = std::ranges::find(m_contents.sessions, entry.folderName, &SessionEntry::folderName);
    if (session != m_contents.sessions.end()) {
        session->adjustments = entry.adjustments;
        save([entry](Project& project) { project.setAdjustments(entry.folderName, entry.adjustments); });
    }
}

void Document::applySettings(const Settings& settings) {
    m_contents.settings = settings;
    save([settings](Project& project) { project.setSettings(settings); });
}

void Document::save(const std::function<void(Project&)>& write) {
    // A save ignores its Job, so that neither Cancel nor quitting loses an edit.
    m_worker.enqueue(
        [project = m_contents.project, write](const Job&) {
            write(*project);
            return std::monostate();
        },
        [](std::monostate) {},
        [this](const std::exception_ptr& failure) {
            Note note = explanationOf(failure);
            note.what = tr("The change was not saved. %1").arg(note.what);
            Q_EMIT failed(note);
        });
    Q_EMIT contentsChanged();
}

} // namespace murmr
