#include "widgets/model/document.h"

#include "core/analysis/analyse.h"
#include "core/base/failure.h"
#include "core/report/tables.h"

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

Document::Contents Document::load(const QString& path) {
    const auto project = std::make_shared<Project>(path);
    std::optional<Run> run = project->currentRun();
    return {project,
            project->sessions(),
            project->settings(),
            run ? std::make_shared<const Run>(std::move(*run)) : nullptr,
            project->runs(),
            project->memos()};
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
    Q_EMIT memosChanged();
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
            auto run = std::make_shared<const Run>(
                murmr::analyse(*project, settings, AnalysisScope::Everything, job));
            return std::pair(std::move(run), project->runs());
        },
        [this, source = path()](auto result) {
            if (source == path()) {
                const bool isFirstRun = !std::exchange(m_contents.run, std::move(result.first));
                m_contents.runs = std::move(result.second);
                Q_EMIT runChanged();
                Q_EMIT analysed(isFirstRun);
            }
        });
}

void Document::changeAndReload(const std::function<void(Project&, const Job&)>& change) {
    runTask(
        [project = m_contents.project, change](const Job& job) {
            change(*project, job);
            return load(project->path());
        },
        [this](Contents contents) { adopt(std::move(contents)); });
}

void Document::saveModel(const QString& file) {
    runTask(
        [run = run(), file](const Job&) {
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
    // Once the status line has gone back to the state of the run.
    QMetaObject::invokeMethod(
        this, [this, file] { Q_EMIT announced(tr("Wrote %1.").arg(QDir::toNativeSeparators(file))); },
        Qt::QueuedConnection);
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
