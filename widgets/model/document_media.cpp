#include "core/base/failure.h"
#include "core/media/probe.h"
#include "widgets/model/document.h"

namespace murmr {

void Document::relinkMedia(const QString& missing, const QString& found) {
    m_worker.enqueue(
        [project = m_contents.project, missing, found](const Job& job) {
            return project->relinkMedia(missing, found,
                                        [&](const QString& file) { return probeMedia(file, job).duration; });
        },
        [this](Relinking outcome) {
            // The run is the same, but whoever holds its sessions' streams must load them again.
            Q_EMIT contentsChanged();
            Q_EMIT runChanged();
            Q_EMIT announced(
                tr("Media files found: %1. Still missing: %2.").arg(outcome.found).arg(outcome.stillMissing));
        },
        [this](const std::exception_ptr& failure) {
            if (!failureAs<Cancelled>(failure)) {
                Q_EMIT failed(explanationOf(failure));
            }
        });
}

} // namespace murmr
