#include "app/shell/project_places.h"
#include "app/shell/workspaces.h"
#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"
#include "widgets/live/cards.h"

#include <QStackedWidget>

namespace murmr {

Workspace makeLiveWorkspace(const WorkspaceContext& context) {
    auto* monitor = new live::Monitor(context.document);
    auto* session = new QWidget;
    auto* column = new QVBoxLayout(session);
    column->setContentsMargins({});
    column->setSpacing(spacing::medium);
    column->addWidget(live::makeControlCard(*monitor));
    QSplitter* cards = splitterOf(Qt::Horizontal, {{live::makeGraphCard(*monitor), 40},
                                                   {live::makeHeadsetsCard(*monitor), 35},
                                                   {live::makeCuesCard(*monitor), 25}});
    column->addWidget(splitterOf(Qt::Vertical, {{cards, 54}, {live::makeTimelineCard(*monitor), 46}}), 1);

    auto* pages = new QStackedWidget;
    pages->addWidget(live::makeSetupPage(*monitor, context.document, savedProfiles));
    pages->addWidget(session);
    // The last child is destroyed last, after the views that read it.
    monitor->setParent(pages);

    QObject::connect(monitor, &live::Monitor::changed, pages, [=] {
        pages->setCurrentIndex(monitor->phase() == live::Monitor::Phase::Idle ? 0 : 1);
        // The focus would land on Stop, where a stray Space would end the session.
        if (monitor->phase() == live::Monitor::Phase::Starting) {
            session->setFocus();
        }
    });
    QObject::connect(monitor, &live::Monitor::projectOpened, pages,
                     [context] { context.open(Workspace::Id::Live); });
    QObject::connect(monitor, &live::Monitor::analysed, pages, [context](int index) {
        context.selection.selectSession(index);
        context.open(Workspace::Id::Reports);
    });
    const auto workUnderWay = [monitor] {
        const bool isRecording = monitor->phase() == live::Monitor::Phase::Listening ||
                                 monitor->phase() == live::Monitor::Phase::Saving;
        if (monitor->isRehearsal() || !isRecording || monitor->progress().status.headsets.empty()) {
            return QString();
        }
        return monitor->progress().status.unsaved.isEmpty()
                   ? Text::tr(
                         "A live session is being recorded. Closing saves it, and ends it for all headsets.")
                   : Text::tr(
                         "The live session cannot be saved at the moment. Closing loses what is unsaved.");
    };
    return {.title = Text::tr("Live"), .page = pages, .workUnderWay = workUnderWay};
}

} // namespace murmr
