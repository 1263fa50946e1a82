#include "widgets/timeline/timeline_card.h"

#include "widgets/common/figure_menu.h"
#include "widgets/common/theme.h"
#include "widgets/timeline/lanes_view.h"
#include "widgets/timeline/metric_plot.h"
#include "widgets/video/transport_bar.h"

#include <QComboBox>
#include <QMenu>

namespace murmr {

TimelineCard::TimelineCard(Document& document, Selection& selection, Playback& playback, QWidget* parent)
    : Card(tr("Timeline"), parent), m_selection(selection), m_lanes(new LanesView(document, selection)),
      m_plot(new MetricPlot(selection, m_lanes->axis())), m_measureChoice(new QComboBox) {
    auto* transport = new TransportBar(selection, playback);
    m_commands = transport->actions();
    connect(&playback, &Playback::loopChanged, m_lanes,
            [this, &playback] { m_lanes->setLoop(playback.loop()); });
    addCommands();
    header()->addSpacing(spacing::medium);
    header()->addWidget(transport);
    header()->addStretch();
    header()->addWidget(makeLaneChoice());
    //: Before the choice of the measure to plot.
    header()->addWidget(plainLabel(tr("Plot"), "muted"));
    header()->addWidget(m_measureChoice);
    m_measureChoice->setAccessibleName(tr("Plotted measure"));
    m_measureChoice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_measureChoice->setMinimumContentsLength(17);
    m_measureChoice->setMaxVisibleItems(32);

    QSplitter* strips = splitterOf(Qt::Vertical, {{m_lanes, 74}, {m_plot, 26}});
    strips->setHandleWidth(spacing::small);
    offerAsFigure(strips);
    body()->addWidget(strips, 1);

    connect(&selection, &Selection::channelChanged, this, &TimelineCard::listMeasures);
    connect(&selection, &Selection::streamsChanged, this, [this] {
        if (m_selection.streams() != nullptr) {
            listMeasures();
        }
    });
    connect(m_measureChoice, &QComboBox::activated, this, [this](int index) {
        m_wanted = m_measures.at(index);
        m_plot->setMeasure(*m_wanted);
    });
}

QWidget* TimelineCard::makeLaneChoice() {
    auto* menu = new QMenu(this);
    for (const LaneKind kind : allLaneKinds) {
        QAction* action = menu->addAction(laneKindTitle(kind), this,
                                          [this, kind](bool isOn) { m_lanes->setShown(kind, isOn); });
        action->setCheckable(true);
        connect(menu, &QMenu::aboutToShow, action, [=, this] { action->setChecked(m_lanes->isShown(kind)); });
    }
    return menuButton(tr("Lanes"), menu);
}

void TimelineCard::addCommands() {
    const auto add = [this](const QString& text, const QKeySequence& key, auto command) {
        m_commands << addAction(text, key, this, command);
    };
    add(tr("Zoom In"), Qt::Key_Plus, [this] { m_lanes->axis().zoom(0.5, m_selection.playhead()); });
    add(tr("Zoom Out"), Qt::Key_Minus, [this] { m_lanes->axis().zoom(2, m_selection.playhead()); });
    add(tr("Show the Whole Session"), Qt::Key_0, [this] { m_lanes->axis().showAll(); });
    add(tr("Mark from the Playhead"), Qt::Key_I, [this] {
        const Interval marked = m_selection.brush().value_or(Interval{});
        const Time from = m_selection.playhead();
        m_selection.setBrush(
            Interval{from, marked.end > from ? marked.end : m_selection.session()->duration()});
    });
    add(tr("Mark up to the Playhead"), Qt::Key_O, [this] {
        const Interval marked = m_selection.brush().value_or(Interval{});
        m_selection.setBrush(
            Interval{marked.start < m_selection.playhead() ? marked.start : 0s, m_selection.playhead()});
    });
    add(tr("Clear the Marks"), Qt::Key_Escape, [this] {
        m_selection.setBrush({});
        m_selection.setMarked({});
    });
    add(tr("Write a Note…"), Qt::Key_N, [this] { m_lanes->addNote(); });
}

void TimelineCard::listMeasures() {
    m_measures = measuresOf(m_selection);
    m_measureChoice->clear();
    for (const Measure measure : m_measures) {
        m_measureChoice->addItem(measureTitle(measure));
    }
    const auto wanted = std::ranges::find(m_measures, m_wanted.value_or(m_measures.front()));
    m_measureChoice->setCurrentIndex(
        wanted != m_measures.end() ? static_cast<int>(wanted - m_measures.begin()) : 0);
    m_plot->setMeasure(m_measures.at(m_measureChoice->currentIndex()));
}

} // namespace murmr
