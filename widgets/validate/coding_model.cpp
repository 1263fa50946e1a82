#include "widgets/validate/coding_model.h"

#include "core/base/failure.h"
#include "core/coding/pack.h"
#include "widgets/model/edit.h"

#include <QDir>

namespace murmr {

CodingModel::CodingModel(Document& document, QObject* parent) : QObject(parent), m_document(document) {
    connect(&m_worker, &Worker::progressed, this, [this](Stage, double done) { Q_EMIT progressed(done); });
    connect(&document, &Document::projectChanged, this, [this] {
        adopt(std::make_shared<coding::Ledger>());
        Q_EMIT reported({});
    });
    // Whatever changes a run or a name is a task of the document's.
    connect(&document, &Document::busyChanged, this, [this] {
        if (!m_document.isBusy()) {
            reload();
        }
    });
}

void CodingModel::adopt(std::shared_ptr<const coding::Ledger> ledger) {
    m_ledger = std::move(ledger);
    m_document.setLedger(m_ledger);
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
        [=, frames = run && run == m_framedRun.lock() ? m_ledger->frames : coding::Frames()](const Job& job) {
            // Only work that checks its Job stops, so that neither Cancel nor quitting loses a verdict.
            coding::Ledger fresh =
                coding::loadLedger(*project, run.get(), work ? Job() : job.silent(), frames);
            Report report;
            if (work) {
                report = work({*project, fresh, run.get(), job});
                fresh = coding::loadLedger(*project, run.get(), Job(), fresh.frames);
            }
            return std::pair(std::make_shared<const coding::Ledger>(std::move(fresh)), report);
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
    perform([path](const Bench& bench) {
        const coding::Intake intake = coding::importLabels(bench.project, bench.run, path, bench.job);
        return Report{intake.summary(), intake.notes};
    });
}

void CodingModel::mergePack(const QString& path, bool mayReplace) {
    perform([=](const Bench& bench) {
        const coding::Intake intake =
            coding::mergePack(bench.project, bench.ledger, path,
                              mayReplace ? coding::OnConflict::Replace : coding::OnConflict::KeepStored);
        return Report{intake.summary(), intake.notes, intake.conflicts > 0 ? path : QString()};
    });
}

void CodingModel::writePack(const QString& coder, const QString& path) {
    perform([=](const Bench& bench) {
        coding::writePack(bench.project, bench.ledger, coder, path, bench.job);
        return Report{tr("Wrote %1. Its clips show faces and voices, so send it as you would the recordings.")
                          .arg(QDir::toNativeSeparators(path))};
    });
}

} // namespace murmr
