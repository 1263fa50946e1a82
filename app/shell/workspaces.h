#pragma once

#include "widgets/model/coding_model.h"
#include "widgets/model/playback.h"

#include <QList>

class QAction;
class QWidget;

namespace murmr {

/// One tab of the main window.
struct Workspace {
    /// The values are the tabs' order.
    enum class Id { Study, Explore, Clusters, Validate, Reports, Live };

    QString title;
    QWidget* page = nullptr;
    /// Stands in the top bar while the workspace is open.
    QWidget* accessory = nullptr;
    /// Get a menu of their own, and work only while the workspace is open.
    QList<QAction*> commands;
    /// Returns a sentence about the work that closing the window would end, or an empty string.
    std::function<QString()> workUnderWay;
};

/// What workspaces share.
struct WorkspaceContext {
    Document& document;
    CodingModel& coding;
    Selection& selection;
    Playback& playback;
    std::function<void(Workspace::Id)> open;
};

/// Sessions, the state of their data, and the settings.
Workspace makeStudyWorkspace(const WorkspaceContext& context);
/// One session in linked views.
Workspace makeExploreWorkspace(const WorkspaceContext& context);
/// The whole study: patterns, statistics and runs.
Workspace makePatternsWorkspace(const WorkspaceContext& context);
/// Samples, blind coding and agreement.
Workspace makeValidateWorkspace(const WorkspaceContext& context);
/// Reports, exports and the debrief, which needs no open project.
Workspace makeReportWorkspace(const WorkspaceContext& context);
/// A session as it is streamed. It needs no open project either.
Workspace makeLiveWorkspace(const WorkspaceContext& context);

} // namespace murmr
