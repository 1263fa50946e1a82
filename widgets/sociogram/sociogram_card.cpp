#include "widgets/sociogram/sociogram_card.h"

#include "widgets/common/figure_menu.h"
#include "widgets/sociogram/sociogram_view.h"
#include "widgets/sociogram/threshold_form.h"

#include <QActionGroup>
#include <QMenu>
#include <QStackedWidget>
#include <QTabBar>
#include <QWidgetAction>

namespace murmr {
namespace {

QString channelExplanation(Channel channel, const Structure& structure, const Settings& settings) {
    QStringList terms;
    for (const FusionTerm& term : structure.fusion) {
        terms << SociogramCard::tr("%1 %L2% (loading %L3)")
                     .arg(channelTitle(term.channel))
                     .arg(qRound(term.weight * 100))
                     .arg(term.loading, 0, 'f', 2);
    }
    return std::array{
        SociogramCard::tr("Time spent speaking, credited to every listener."),
        SociogramCard::tr("Time spent looking at the same thing."),
        SociogramCard::tr("Time spent within %L1 m of each other.").arg(settings.nearMetres),
        terms.join(" · "),
        SociogramCard::tr("Time spent speaking while the listener looks at, or faces, the speaker.")}
        .at(static_cast<int>(channel));
}

} // namespace

SociogramCard::SociogramCard(Document& document, Selection& selection, QWidget* parent)
    : Card(tr("Sociograms"), parent), m_selection(selection), m_channels(new QTabBar),
      m_pages(new QStackedWidget), m_explanation(paragraph({}, "muted")), m_caveat(paragraph({}, "warning")),
      m_legend(paragraph({}, "muted")) {
    m_channels->setAccessibleName(tr("Channel"));
    m_channels->setProperty("role", "tight");
    m_channels->setExpanding(false);
    m_channels->setUsesScrollButtons(false);
    for (const Channel channel : allChannels) {
        m_channels->addTab(channelTitle(channel));
    }
    m_channels->setTabToolTip(m_channels->addTab(tr("All")), tr("All channels side by side"));
    m_pages->addWidget(makeChannelPage());
    m_pages->addWidget(makeSideBySidePage());
    header()->addStretch();
    header()->addWidget(m_channels);
    header()->addWidget(menuButton({}, makeOptions(document), tr("Thresholds and drawing")));

    auto* figure = new QWidget;
    auto* column = new QVBoxLayout(figure);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addWidget(m_pages, 1);
    for (QLabel* label : {m_caveat, m_explanation, m_legend}) {
        label->setAlignment(Qt::AlignHCenter);
        label->setFont(scaledFont(font(), 0.86));
        column->addWidget(label);
    }
    offerAsFigure(figure);
    body()->addWidget(figure, 1);

    connect(m_channels, &QTabBar::currentChanged, this, [this](int tab) {
        const bool isAll = std::cmp_equal(tab, allChannels.size());
        m_pages->setCurrentIndex(isAll ? 1 : 0);
        m_selection.selectChannel(isAll ? m_selection.channel() : allChannels.at(tab));
        showChannel();
    });
    connect(&selection, &Selection::channelChanged, this, &SociogramCard::showChannel);
    for (const SociogramView* view : findChildren<SociogramView*>()) {
        connect(view, &SociogramView::edgeClicked, this, &SociogramCard::edgeClicked);
    }
}

QWidget* SociogramCard::makeChannelPage() {
    auto* page = new QWidget;
    auto* row = new QHBoxLayout(page);
    row->setContentsMargins({});
    row->addWidget(new SociogramView(m_selection, SociogramView::Scope::Session));
    row->addWidget(new SociogramView(m_selection, SociogramView::Scope::Focus));
    return page;
}

QWidget* SociogramCard::makeSideBySidePage() {
    auto* page = new QWidget;
    auto* grid = new QGridLayout(page);
    grid->setContentsMargins({});
    for (int column = 0; const Channel channel : allChannels) {
        grid->addWidget(new SociogramView(m_selection, SociogramView::Scope::Session, channel), 0, column);
        grid->addWidget(new SociogramView(m_selection, SociogramView::Scope::Focus, channel), 1, column++);
    }
    return page;
}

QMenu* SociogramCard::makeOptions(Document& document) {
    auto* menu = new QMenu(this);
    auto* thresholds = new QWidgetAction(menu);
    thresholds->setDefaultWidget(makeThresholdForm(document));
    menu->addAction(thresholds);
    menu->addSeparator();
    auto* drawings = new QActionGroup(menu);
    for (const auto& entry : {std::pair(tr("A Matrix for Large Groups"), SociogramView::Drawing::BySize),
                              {tr("Always a Graph"), SociogramView::Drawing::Ring},
                              {tr("Always a Matrix"), SociogramView::Drawing::Matrix}}) {
        drawings
            ->addAction(menu->addAction(entry.first, this,
                                        [this, entry] {
                                            for (SociogramView* view : findChildren<SociogramView*>()) {
                                                view->setDrawing(entry.second);
                                            }
                                            showChannel();
                                        }))
            ->setCheckable(true);
    }
    drawings->actions().front()->setChecked(true);
    return menu;
}

void SociogramCard::showChannel() {
    const SessionResult* session = m_selection.session();
    if (session == nullptr) {
        return;
    }
    const QSignalBlocker blocker(m_channels);
    for (int tab = 0; const Channel channel : allChannels) {
        const bool isPresent = session->structure.graphs.contains(channel);
        m_channels->setTabEnabled(tab, isPresent);
        m_channels->setTabToolTip(tab++,
                                  isPresent ? QString() : tr("This session has no data for this channel."));
    }
    const Channel channel = m_selection.channel();
    const bool isAll = m_pages->currentIndex() == 1;
    m_channels->setCurrentIndex(isAll ? m_channels->count() - 1 : static_cast<int>(channel));
    m_explanation->setText(channelExplanation(channel, session->structure, m_selection.settings()));
    m_caveat->setText((isAll ? session->caveats : session->caveats.of(channel)).text());
    m_legend->setText(
        findChild<SociogramView*>()->isMatrix()
            ? tr("From row to column  ·  ▲ high ▼ low centrality  ·  hatched: no data  ·  number: subgroup")
            : tr("Size: centrality, ▲ high ▼ low  ·  dashed: no data  ·  shaded: subgroup"));
    m_caveat->setVisible(!m_caveat->text().isEmpty());
}

} // namespace murmr
