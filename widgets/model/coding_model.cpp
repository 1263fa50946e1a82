#include "widgets/model/coding_model.h"

#include "core/base/failure.h"
#include "core/coding/pack.h"
#include "widgets/model/edit.h"

#include <QDir>

namespace murmr {

CodingModel::CodingModel(Document& document, QObject* parent) : QObject(parent), m_document(document) {
    connect(&m_worker, &Worker::progressed, this, [this](Stage, double done) { Q_EMIT progressed(done); });
    connect(&document, &Document::projectChanged, this, [this] {
        adopt(std::make_shared<coding::CodingData>());
        Q_EMIT reported({});
    });
    // Every change to a run or a name happens in one of the document's tasks.
    connect(&document, &Document::busyChanged, this, [this] {
        if (!m_document.isBusy()) {
            reload();
        }
    });
}

void CodingModel::adopt(std::shared_ptr<const coding::CodingData> codingData) {
    m_codingData = std::move(codingData);
    m_document.setCodingData(m_codingData);
    Q_EMIT changed();
}

void CodingModel::perform(const Work& work, const std::function<void()>& then) {
    const auto project = m_document.projectForCoding();
    const auto run = m_document.run();
    if (!project) {
        return;
    }
    const auto count = [this](int change) {
        m_tasks += change;
        Q_EMIT busyChanged();
    };
    count(+1);
    m_worker.enqueue(
        [=, frames =
                run && run == m_framedRun.lock() ? m_codingData->frames : coding::Frames()](const Job& job) {
            // Only work that checks its Job stops, so that neither Cancel nor quitting loses a verdict.
            coding::CodingData fresh =
                coding::loadCodingData(*project, run.get(), work ? Job() : job.silent(), frames);
            Report report;
            if (work) {
                report = work({*project, fresh, run.get(), job});
                fresh = coding::loadCodingData(*project, run.get(), Job(), fresh.frames);
            }
            return std::pair(std::make_shared<const coding::CodingData>(std::move(fresh)), report);
        },
        [=, this](const auto& result) {
            if (project->path() == m_document.path()) {
                m_framedRun = run;
                adopt(result.first);
                if (!result.second.summary.isEmpty()) {
                    Q_EMIT reported(result.second);
                }
                if (then) {
                    then();
                }
            }
            count(-1);
        },
        [=, this](const std::exception_ptr& failure) {
            count(-1);
            if (!failureAs<Cancelled>(failure)) {
                // Views that showed the edit ahead of time go back to what is stored.
                Q_EMIT changed();
                Q_EMIT m_document.failed(explanationOf(failure));
            }
        });
}

void CodingModel::edit(const QString& action, const Work& redo, const Work& undo) {
    m_document.undoStack().push(new Edit(action, undo, redo, [this](const Work& work) { perform(work); }));
}

void CodingModel::importLabels(const QString& path) {
    perform([path](const Context& context) {
        const coding::Intake intake = coding::importLabels(context.project, context.run, path, context.job);
        return Report{intake.summary(), intake.problems};
    });
}

void CodingModel::mergePack(const QString& path, bool mayReplace) {
    perform([=](const Context& context) {
        const coding::Intake intake =
            coding::mergePack(context.project, context.codingData, path,
                              mayReplace ? coding::OnConflict::Replace : coding::OnConflict::KeepStored);
        return Report{intake.summary(), intake.problems, intake.conflicts > 0 ? path : QString()};
    });
}

void CodingModel::writePack(const QString& coder, const QString& path) {
    perform([=](const Context& context) {
        coding::writePack(context.project, context.codingData, coder, path, context.job);
        return Report{tr("Wrote %1. Its clips show faces and voices, so send it as you would the recordings.")
                          .arg(QDir::toNativeSeparators(path))};
    });
}

} // namespace murmr
