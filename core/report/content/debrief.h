#pragma once

#include "core/analysis/model_file.h"
#include "core/import/import.h"

#include <QTemporaryDir>

namespace murmr::report {

struct DebriefRequest {
    /// Of one session.
    QString folder;
    ImportOptions options;
    /// Where empty, the newest .murmr-model file in the folder or else beside it.
    QString modelFile;
    /// For when there is no such file. Without either, the patterns are found in this session alone.
    std::optional<SavedModel> fallback;
    Settings settings;
};

/// A session that is imported and analysed in a project of its own, which is deleted with this object.
class Debrief {
public:
    /// Throws InputError, also for a folder of several sessions.
    Debrief(const DebriefRequest& request, const Job& job);

    QString project() const { return m_folder.filePath("debrief.murmr"); }
    const QString& session() const { return m_session; }
    /// A sentence on where the patterns come from.
    const QString& origin() const { return m_origin; }
    const Problems& problems() const { return m_problems; }

private:
    QTemporaryDir m_folder;
    QString m_session;
    QString m_origin;
    Problems m_problems;
};

} // namespace murmr::report
