#include "app/shell/dock_area.h"
#include "app/shell/workspaces.h"
#include "core/base/text.h"
#include "widgets/floor_plan/floor_plan_card.h"
#include "widgets/pattern_map/pattern_card.h"
#include "widgets/sociogram/moments_card.h"
#include "widgets/sociogram/sociogram_card.h"
#include "widgets/timeline/timeline_card.h"
#include "widgets/video/video_card.h"

#include <QAction>
#include <QComboBox>
#include <QDockWidget>
#include <QStackedWidget>

namespace murmr {
namespace {

QList<QAction*> navigationCommands(QWidget& owner, Selection& selection) {
    const auto add = [&](const QString& text, const QKeySequence& key, auto command) {
        return owner.addAction(text, key, &owner, command);
    };
    const auto stepWindow = [&selection](int step) {
        return [&selection, step] {
            selection.selectWindow(selection.sessionIndex(), selection.pairIndex(),
                                   selection.window() + step);
        };
    };
    return {
        add(Text::tr("Next Window"), Qt::Key_Right, stepWindow(+1)),
        add(Text::tr("Previous Window"), Qt::Key_Left, stepWindow(-1)),
        add(Text::tr("Next Pair"), Qt::Key_Down,
            [&selection] { selection.selectPair(selection.pairIndex() + 1); }),
        add(Text::tr("Previous Pair"), Qt::Key_Up,
            [&selection] { selection.selectPair(selection.pairIndex() - 1); }),
        add(Text::tr("Next Session"), Qt::Key_PageDown,
            [&selection] { selection.selectSession(selection.sessionIndex() + 1); }),
        add(Text::tr("Previous Session"), Qt::Key_PageUp,
            [&selection] { selection.selectSession(selection.sessionIndex() - 1); }),
        add(Text::tr("Next Channel"), Qt::Key_C,
            [&selection] {
                const ChannelGraphs& graphs = selection.session()->structure.graphs;
                if (const auto next = graphs.upper_bound(selection.channel()); !graphs.empty()) {
                    selection.selectChannel((next != graphs.end() ? next : graphs.begin())->first);
                }
            }),
    };
}

QComboBox* makeSessionChoice(Selection& selection) {
    auto* choice = new QComboBox;
    choice->setAccessibleName(Text::tr("Session"));
    choice->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    choice->setMaximumWidth(300);
    choice->setMaxVisibleItems(24);
    QObject::connect(choice, &QComboBox::activated, &selection, &Selection::selectSession);
    QObject::connect(&selection, &Selection::sessionChanged, choice,
                     [&selection, choice] { choice->setCurrentIndex(selection.sessionIndex()); });
    QObject::connect(&selection, &Selection::runChanged, choice, [&selection, choice] {
        choice->clear();
        for (const SessionResult& session :
             selection.run() != nullptr ? selection.run()->sessions : std::span<const SessionResult>()) {
            const QString& condition = session.entry.adjustments.condition;
            choice->addItem(condition.isEmpty() ? session.entry.name()
                                                : Text::tr("%1 (%2)").arg(session.entry.name(), condition));
        }
    });
    return choice;
}

QAction* separatorFor(QWidget* owner) {
    auto* separator = new QAction(owner);
    separator->setSeparator(true);
    return separator;
}

} // namespace

Workspace makeExploreWorkspace(const WorkspaceContext& context) {
    Selection& selection = context.selection;
    auto* graphsCard = new SociogramCard(context.document, selection);
    auto* videoCard = new VideoCard(selection, context.playback);
    auto* timelineCard = new TimelineCard(context.document, selection, context.playback);

    auto* area = new DockArea("explore");
    QDockWidget* graphs = area->dockOf(graphsCard, "sociograms");
    QDockWidget* video = area->dockOf(videoCard, "video");
    QDockWidget* map = area->dockOf(new PatternCard(selection), "map");
    QDockWidget* timeline = area->dockOf(timelineCard, "timeline");
    QDockWidget* floorPlan = area->dockOf(new FloorPlanCard(selection), "floor plan");
    QDockWidget* moments = area->dockOf(new MomentsCard(selection), "moments");
    area->setDefaultLayout([=] {
        for (QDockWidget* dock : {graphs, video, map}) {
            area->addDockWidget(Qt::TopDockWidgetArea, dock, Qt::Horizontal);
        }
        for (QDockWidget* dock : {timeline, floorPlan}) {
            area->addDockWidget(Qt::BottomDockWidgetArea, dock, Qt::Horizontal);
        }
        area->tabifyDockWidget(floorPlan, moments);
        floorPlan->raise();
        const auto across = [area](int percent) { return area->width() * percent / 100; };
        area->resizeDocks({graphs, video, map, timeline, floorPlan},
                          {across(45), across(32), across(23), across(77), across(23)}, Qt::Horizontal);
        area->resizeDocks({graphs, timeline}, {area->height() * 53 / 100, area->height() * 47 / 100},
                          Qt::Vertical);
    });
    QObject::connect(graphsCard, &SociogramCard::edgeClicked, moments, [moments] {
        moments->show();
        moments->raise();
    });

    QLabel* hint = paragraph(
        Text::tr("The sociograms, patterns and video appear here once the study is analysed."), "muted");
    hint->setAlignment(Qt::AlignCenter);
    auto* page = new QStackedWidget;
    page->addWidget(hint);
    page->addWidget(area);
    QObject::connect(&selection, &Selection::runChanged, page,
                     [&selection, page] { page->setCurrentIndex(selection.run() != nullptr ? 1 : 0); });

    QList<QAction*> commands;
    for (const auto& group : {navigationCommands(*page, selection), timelineCard->commands(),
                              videoCard->actions(), area->layoutCommands()}) {
        commands << group << separatorFor(page);
    }
    return {Text::tr("Explore"), page, makeSessionChoice(selection), commands};
}

} // namespace murmr
