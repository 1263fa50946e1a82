#include "core/base/failure.h"
#include "core/media/probe.h"
#include "widgets/model/document.h"
#include "widgets/model/edit.h"

namespace murmr {
namespace {

struct MediaStep {
    std::vector<MediaMove> moves;
    QString news;
};

MediaStep stepBack(std::vector<MediaMove> moves) {
    for (MediaMove& move : moves) {
        std::swap(move.from, move.to);
    }
    return {std::move(moves)};
}

} // namespace

void Document::relinkMedia(const QString& missing, const QString& found) {
    const auto take = [this](const MediaStep& step) {
        // The run is the same, but whoever holds its sessions' streams must load them again.
        changeAndReload([moves = step.moves](Project& project, const Job&) { project.moveMedia(moves); },
                        step.news);
    };
    m_worker.enqueue(
        [project = m_contents.project, missing, found](const Job& job) {
            return project->findMedia(missing, found,
                                      [&](const QString& file) { return probeMedia(file, job).duration; });
        },
        [this, take, source = path()](const Relinking& outcome) {
            const MediaStep step{outcome.moves, tr("Media files found: %1. Still missing: %2.")
                                                    .arg(outcome.moves.size())
                                                    .arg(outcome.stillMissing)};
            if (source == path()) {
                m_undoStack.push(new Edit(tr("Locate media"), stepBack(outcome.moves), step, take));
            }
        },
        [this](const std::exception_ptr& failure) {
            if (!failureAs<Cancelled>(failure)) {
                Q_EMIT failed(explanationOf(failure));
            }
        });
}

} // namespace murmr
