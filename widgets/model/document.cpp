#include "widgets/model/document.h"

#include "core/analysis/analyse.h"
#include "core/base/failure.h"
#include "core/report/exports/tables.h"

#include <QDir>

namespace murmr {

Document::Document(QObject* parent) : QObject(parent) {
    connect(&m_worker, &Worker::progressed, this, &Document::progressed);
}

bool Document::isRunStale() const {
    return run() && (run()->settings != settings() || !std::ranges::is_permutation(run()->input, sessions()));
}

template <typename Work, typename Done>
void Document::runTask(Work work, const Done& done, const Worker::Failure& explain) {
    const auto count = [this](int change) {
        m_tasks += change;
        Q_EMIT busyChanged();
    };
    count(+1);
    m_worker.enqueue(
        std::move(work),
        [=](auto&& value) {
            done(std::forward<decltype(value)>(value));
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

Document::Contents Document::load(const std::shared_ptr<Project>& project) {
    std::optional<Run> run = project->currentRun();
    return {project,
            project->sessions(),
            project->settings(),
            run ? std::make_shared<const Run>(std::move(*run)) : nullptr,
            project->runs(),
            project->notes()};
}

void Document::adopt(Contents contents) {
    const bool isAnother = contents.project->path() != path();
    m_stored = std::move(contents);
    applyUnsaved();
    if (isAnother) {
        m_undoStack.clear();
        Q_EMIT projectChanged();
    }
    Q_EMIT reloaded();
    announceAll();
}

void Document::applyUnsaved() {
    m_contents = m_stored;
    for (const Change& change : m_unsaved) {
        change(m_contents);
    }
}

void Document::announceAll() {
    Q_EMIT contentsChanged();
    Q_EMIT runChanged();
    Q_EMIT notesChanged();
}

void Document::open(const QString& path) {
    runTask([path](const Job&) { return load(std::make_shared<Project>(path)); },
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
            return std::pair(std::move(outcome), load(std::make_shared<Project>(path)));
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
            auto run = std::make_shared<const Run>(
                murmr::analyse(*project, settings, AnalysisScope::Everything, job));
            return std::pair(std::move(run), project->runs());
        },
        [this, source = path()](auto result) {
            if (source == path()) {
                const bool isFirstRun = !std::exchange(m_stored.run, std::move(result.first));
                m_stored.runs = std::move(result.second);
                applyUnsaved();
                Q_EMIT runChanged();
                Q_EMIT analysed(isFirstRun);
            }
        });
}

void Document::changeAndReload(const std::function<void(Project&, const Job&)>& change, const QString& news) {
    runTask(
        [project = m_contents.project, change](const Job& job) {
            change(*project, job);
            return load(project);
        },
        [this, news](Contents contents) {
            if (contents.project->path() == path()) {
                adopt(std::move(contents));
            }
            if (!news.isEmpty()) {
                announceWhenIdle(news);
            }
        });
}

void Document::refresh() {
    // Opened anew, since a synced drive replaces the file.
    runTask([source = path()](const Job&) { return load(std::make_shared<Project>(source)); },
            [this](Contents now) {
                if (now.project->path() != path()) {
                    return;
                }
                const auto listed = [](const RunListing& run) {
                    return std::tie(run.id, run.isCurrent, run.givenNames);
                };
                if (now.sessions == m_stored.sessions && now.settings == m_stored.settings &&
                    now.notes == m_stored.notes &&
                    std::ranges::equal(now.runs, m_stored.runs, {}, listed, listed)) {
                    m_contents.project = m_stored.project = now.project;
                    return;
                }
                // Undoing would put back what the other program has changed.
                m_undoStack.clear();
                adopt(std::move(now));
            });
}

void Document::saveModel(const QString& file) {
    runTask(
        [project = project(), run = run(), file](const Job&) {
            project->refuseToOverwrite(file);
            murmr::saveModel(*run, file);
            return file;
        },
        [this](const QString& written) { announceWritten(written); });
}

void Document::applyModel(const QString& file) {
    changeAndReload([file](Project& project, const Job& job) {
        const SavedModel model = loadModel(file);
        murmr::analyse(project, model.appliedTo(project.settings()), model, job);
    });
}

void Document::announceWritten(const QString& file) {
    announceWhenIdle(tr("Wrote %1.").arg(QDir::toNativeSeparators(file)));
}

void Document::announceWhenIdle(const QString& news) {
    // Queued, so that the news comes after the status line has gone back to the state of the run.
    QMetaObject::invokeMethod(this, [this, news] { Q_EMIT announced(news); }, Qt::QueuedConnection);
}

void Document::reopenRun(RunId id) {
    changeAndReload([id](Project& project, const Job&) { project.setCurrentRun(id); });
}

void Document::deleteRun(RunId id) {
    changeAndReload([id](Project& project, const Job&) { project.deleteRun(id); });
}

void Document::exportTable(const QString& table, const QString& file) {
    runTask(
        [project = project(), table, file](const Job& job) {
            job.run(Stage::Store, 0, 1,
                    [&](const Job& stage) { murmr::exportTable(*project, table, file, stage); });
            return file;
        },
        [this](const QString& written) { announceWritten(written); });
}

} // namespace murmr
