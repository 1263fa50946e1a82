#include "core/report/content/debrief.h"

#include "core/analysis/analyse.h"
#include "core/analysis/import_study.h"
#include "core/base/text.h"

namespace murmr::report {
namespace {

QString modelNear(const QString& folder) {
    for (const QDir& place : {QDir(folder), QFileInfo(folder).dir()}) {
        if (const QFileInfoList models = place.entryInfoList({"*.murmr-model"}, QDir::Files, QDir::Time);
            !models.isEmpty()) {
            return models.front().filePath();
        }
    }
    return {};
}

} // namespace

Debrief::Debrief(const DebriefRequest& request, const Job& job) {
    if (!m_folder.isValid()) {
        throw InputError(
            {Text::tr("Writing failed: %1.").arg(m_folder.errorString()),
             Text::tr("Check that the folder exists and has room, and that you may write there."),
             QDir::tempPath()});
    }
    const QStringList folders = findSessions(request.folder, m_problems);
    if (folders.size() != 1) {
        throw InputError(
            {Text::tr("This folder holds %1 sessions, and a debrief is about one.").arg(folders.size()),
             Text::tr("Choose one of the folders in it."), request.folder});
    }
    const QString modelFile = request.modelFile.isEmpty() ? modelNear(folders.front()) : request.modelFile;
    const std::optional<SavedModel> model = modelFile.isEmpty() ? request.fallback : loadModel(modelFile);
    if (!modelFile.isEmpty()) {
        m_origin = Text::tr("The patterns are those of the model “%1”.").arg(QFileInfo(modelFile).fileName());
    } else {
        m_origin =
            model ? Text::tr("The patterns are those of the open project.")
                  : Text::tr("There is no saved model, so the patterns were found in this session alone.");
    }
    m_problems = importStudy(project(), {folders, request.options}, job.part(0, 0.5)).problems;
    Project scratch(project());
    const Run run = model ? analyse(scratch, model->appliedTo(request.settings), *model, job.part(0.5, 1))
                          : analyse(scratch, request.settings, AnalysisScope::Everything, job.part(0.5, 1));
    m_problems.insert(m_problems.end(), run.problems.begin(), run.problems.end());
    m_session = run.sessions.front().entry.name();
}

} // namespace murmr::report
