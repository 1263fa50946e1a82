#include "app/shell/workspaces.h"
#include "core/base/text.h"
#include "widgets/pattern_map/pattern_card.h"
#include "widgets/sociogram/sociogram_card.h"
#include "widgets/timeline/timeline_card.h"
#include "widgets/video/video_card.h"

#include <QAction>
#include <QSplitter>
#include <QStackedWidget>

namespace murmr {
namespace {

void addCommands(QWidget& workspace, Selection& selection, Playback& playback, TimeAxis& axis) {
    const auto add = [&](const QString& text, const QKeySequence& key, auto command) {
        QObject::connect(workspace.addAction(text, key), &QAction::triggered, &workspace,
                         [&selection, command] {
                             if (selection.session() != nullptr) {
                                 command();
                             }
                         });
    };
    const auto stepWindow = [&selection](int step) {
        return [&selection, step] {
            selection.selectWindow(selection.sessionIndex(), selection.pairIndex(),
                                   selection.window() + step);
        };
    };
    add(Text::tr("Play or Pause"), Qt::Key_Space,
        [&playback] { playback.setPlaying(!playback.isPlaying()); });
    add(Text::tr("Next Window"), Qt::Key_Right, stepWindow(+1));
    add(Text::tr("Previous Window"), Qt::Key_Left, stepWindow(-1));
    add(Text::tr("Next Pair"), Qt::Key_Down,
        [&selection] { selection.selectPair(selection.pairIndex() + 1); });
    add(Text::tr("Previous Pair"), Qt::Key_Up,
        [&selection] { selection.selectPair(selection.pairIndex() - 1); });
    add(Text::tr("Next Session"), Qt::Key_PageDown,
        [&selection] { selection.selectSession(selection.sessionIndex() + 1); });
    add(Text::tr("Previous Session"), Qt::Key_PageUp,
        [&selection] { selection.selectSession(selection.sessionIndex() - 1); });
    add(Text::tr("Next Channel"), Qt::Key_C, [&selection] {
        const ChannelGraphs& graphs = selection.session()->structure.graphs;
        if (const auto next = graphs.upper_bound(selection.channel()); !graphs.empty()) {
            selection.selectChannel((next != graphs.end() ? next : graphs.begin())->first);
        }
    });
    add(Text::tr("Zoom In"), Qt::Key_Plus, [&] { axis.zoom(0.5, selection.playhead()); });
    add(Text::tr("Zoom Out"), Qt::Key_Minus, [&] { axis.zoom(2, selection.playhead()); });
    add(Text::tr("Show the Whole Session"), Qt::Key_0, [&axis] { axis.showAll(); });
}

} // namespace

QWidget* makeExploreWorkspace(Selection& selection, Playback& playback) {
    auto* timeline = new TimelineCard(selection, playback);
    QSplitter* top = splitterOf(Qt::Horizontal, {{new SociogramCard(selection), 45},
                                                 {new VideoCard(selection), 24},
                                                 {new PatternCard(selection), 31}});
    QLabel* hint = paragraph(
        Text::tr("The sociograms, patterns and video appear here once the study is analysed."), "muted");
    hint->setAlignment(Qt::AlignCenter);

    auto* workspace = new QStackedWidget;
    workspace->addWidget(hint);
    workspace->addWidget(splitterOf(Qt::Vertical, {{top, 54}, {timeline, 46}}));
    QObject::connect(&selection, &Selection::runChanged, workspace, [&selection, workspace] {
        workspace->setCurrentIndex(selection.run() != nullptr ? 1 : 0);
    });
    addCommands(*workspace, selection, playback, timeline->axis());
    return workspace;
}

} // namespace murmr
