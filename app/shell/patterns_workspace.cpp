#include "app/shell/workspaces.h"
#include "core/base/text.h"
#include "widgets/patterns/cluster_count_card.h"
#include "widgets/patterns/pattern_cards.h"
#include "widgets/patterns/runs_card.h"
#include "widgets/patterns/statistic_view.h"
#include "widgets/patterns/statistics_page.h"
#include "widgets/patterns/study_map_card.h"

#include <QStackedWidget>
#include <QTabBar>

namespace murmr {
namespace {

Card* cardAround(const QString& title, QWidget* content) {
    auto* card = new Card(title);
    card->body()->addWidget(content, 1);
    return card;
}

QWidget* makeOverviewPage(const WorkspaceContext& context) {
    const auto explore = [open = context.open] { open(Workspace::Id::Explore); };
    auto* map = new StudyMapCard(context.document, context.selection);
    QObject::connect(map, &StudyMapCard::windowChosen, map, explore);
    auto* cards = new PatternCards(context.document);
    QObject::connect(cards, &PatternCards::windowChosen, cards,
                     [&selection = context.selection, explore](const PatternWindow& window) {
                         selection.selectWindow(window);
                         explore();
                     });
    auto* profiles = new StatisticView(context.document, "profiles", StatisticView::Extent::FirstChart);
    profiles->setToolTip(profiles->statistic().reading);

    return splitterOf(
        Qt::Vertical,
        {{splitterOf(Qt::Horizontal, {{map, 52}, {cardAround(Text::tr("Patterns"), cards), 48}}), 58},
         {splitterOf(Qt::Horizontal, {{cardAround(profiles->statistic().title, profiles), 52},
                                      {new ClusterCountCard(context.document), 48}}),
          42}});
}

} // namespace

Workspace makePatternsWorkspace(const WorkspaceContext& context) {
    auto* pages = new QStackedWidget;
    QTabBar* tabs = tabsFor(pages, Text::tr("Page"),
                            {{Text::tr("Overview"), makeOverviewPage(context)},
                             {Text::tr("Statistics"), makeStatisticsPage(context.document)},
                             {Text::tr("Runs and models"), new RunsCard(context.document)}});
    tabs->setProperty("role", "pages");
    return {Text::tr("Patterns"), pages, tabs};
}

} // namespace murmr
