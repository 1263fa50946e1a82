#include "app/shell/workspaces.h"
#include "core/base/text.h"
#include "widgets/patterns/cluster_count_card.h"
#include "widgets/patterns/example_player.h"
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
    auto* player = new ExamplePlayer(context.selection, context.playback);
    QObject::connect(player, &ExamplePlayer::exploreChosen, player, explore);
    auto* method = new ClusterCountCard(context.document);
    auto* below = new QStackedWidget;
    below->addWidget(method);
    below->addWidget(player);
    QObject::connect(player, &ExamplePlayer::closed, below, [=] { below->setCurrentWidget(method); });
    const auto cardsOf = [&](PatternLevel level) {
        auto* cards = new PatternCards(context.document, level);
        QObject::connect(cards, &PatternCards::windowChosen, player, [=](const PatternWindow& window) {
            below->setCurrentWidget(player);
            player->play(window);
        });
        return cards;
    };
    auto* levels = new QStackedWidget;
    Card* cards = cardAround(Text::tr("Ways of working"), levels);
    cards->header()->addStretch();
    cards->header()->addWidget(tabsFor(levels, Text::tr("Patterns or phases"),
                                       {{Text::tr("Patterns of pairs"), cardsOf(PatternLevel::Pairs)},
                                        {Text::tr("Phases of groups"), cardsOf(PatternLevel::Groups)}}));
    auto* profiles = new StatisticView(context.document, "profiles", StatisticView::Extent::FirstChart);
    profiles->setToolTip(profiles->statistic().reading);

    return splitterOf(
        Qt::Horizontal,
        {{splitterOf(Qt::Vertical, {{map, 58}, {cardAround(profiles->statistic().title, profiles), 42}}), 50},
         {splitterOf(Qt::Vertical, {{cards, 64}, {below, 36}}), 50}});
}

QWidget* makeMethodsPage(Document& document) {
    auto* agreement = new StatisticView(document, "method_agreement", StatisticView::Extent::Whole);
    return cardAround(Text::tr("Where the default method and the paper's agree"), agreement);
}

} // namespace

Workspace makePatternsWorkspace(const WorkspaceContext& context) {
    auto* pages = new QStackedWidget;
    QTabBar* tabs = tabsFor(pages, Text::tr("Page"),
                            {{Text::tr("Overview"), makeOverviewPage(context)},
                             {Text::tr("Statistics"), makeStatisticsPage(context.document)},
                             {Text::tr("Two methods"), makeMethodsPage(context.document)},
                             {Text::tr("Runs and models"), new RunsCard(context.document)}});
    tabs->setProperty("role", "pages");
    return {Text::tr("Patterns"), pages, tabs};
}

} // namespace murmr
