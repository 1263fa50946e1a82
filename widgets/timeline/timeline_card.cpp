#include "widgets/timeline/timeline_card.h"

#include "core/base/text.h"
#include "widgets/common/theme.h"
#include "widgets/timeline/lanes_view.h"
#include "widgets/timeline/metric_plot.h"
#include "widgets/timeline/time_gestures.h"

#include <QComboBox>

namespace murmr {
namespace {

/// Never has a scroll bar, so its width is the axis's.
class Ruler : public QWidget {
public:
    Ruler(Selection& selection, TimeAxis& axis) : m_selection(selection), m_axis(axis) {
        setFixedHeight(fontMetrics().height() + spacing::small);
        setToolTip(TimelineCard::tr("Scroll to zoom, and scroll with Shift to pan."));
        new TimeGestures(this, selection, axis);
    }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { m_axis.setWidth(width()); }

    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        m_axis.paintRuler(painter, rect());
        paintCursor(painter, rect().adjusted(0, height() - spacing::small, 0, 0), m_selection, m_axis);
    }

private:
    const Selection& m_selection;
    TimeAxis& m_axis;
};

} // namespace

TimelineCard::TimelineCard(Selection& selection, Playback& playback, QWidget* parent)
    : Card(tr("Timeline"), parent), m_selection(selection), m_clock(plainLabel()),
      m_measureChoice(new QComboBox), m_plot(new MetricPlot(selection, m_axis)) {
    addTransport(playback);
    header()->addStretch();
    header()->addWidget(plainLabel(tr("Plot"), "muted"));
    header()->addWidget(m_measureChoice);
    m_measureChoice->setAccessibleName(tr("Plotted metric"));
    m_measureChoice->setSizeAdjustPolicy(QComboBox::AdjustToContents);

    auto* strips = new QVBoxLayout;
    strips->setSpacing(0);
    strips->addWidget(new Ruler(selection, m_axis));
    strips->addWidget(new LanesView(selection, m_axis), 2);
    strips->addWidget(m_plot, 1);
    body()->addLayout(strips, 1);

    connect(&selection, &Selection::sessionChanged, this, [this] {
        if (const SessionResult* session = m_selection.session()) {
            m_axis.setExtent({0s, session->duration()});
        }
    });
    connect(&selection, &Selection::channelChanged, this, &TimelineCard::listMeasures);
    connect(&selection, &Selection::playheadMoved, this, &TimelineCard::showTime);
    connect(m_measureChoice, &QComboBox::activated, this, [this](int index) {
        m_wanted = m_measures.at(index);
        m_plot->setMeasure(*m_wanted);
    });
}

void TimelineCard::addTransport(Playback& playback) {
    auto* play = new QPushButton(tr("Play"));
    play->setToolTip(tr("Play or pause (Space)"));
    play->setMinimumWidth(72);
    connect(play, &QPushButton::clicked, &playback,
            [&playback] { playback.setPlaying(!playback.isPlaying()); });
    connect(&playback, &Playback::playingChanged, play,
            [play](bool isPlaying) { play->setText(isPlaying ? tr("Pause") : tr("Play")); });

    auto* speed = new QComboBox;
    speed->setAccessibleName(tr("Playback speed"));
    for (const double factor : {0.25, 0.5, 1.0, 2.0, 4.0}) {
        speed->addItem(tr("%L1×").arg(factor), factor);
    }
    speed->setCurrentIndex(speed->findData(1.0));
    connect(speed, &QComboBox::currentIndexChanged, &playback,
            [&playback, speed] { playback.setSpeed(speed->currentData().toDouble()); });

    header()->addSpacing(spacing::large);
    header()->addWidget(play);
    header()->addWidget(speed);
    header()->addSpacing(spacing::small);
    header()->addWidget(m_clock);
}

void TimelineCard::listMeasures() {
    m_measures = measuresOf(m_selection.channel());
    m_measureChoice->clear();
    for (const Measure measure : m_measures) {
        m_measureChoice->addItem(measureTitle(measure));
    }
    const auto wanted = std::ranges::find(m_measures, m_wanted.value_or(m_measures.front()));
    m_measureChoice->setCurrentIndex(
        wanted != m_measures.end() ? static_cast<int>(wanted - m_measures.begin()) : 0);
    m_plot->setMeasure(m_measures.at(m_measureChoice->currentIndex()));
}

void TimelineCard::showTime() {
    if (const SessionResult* session = m_selection.session()) {
        m_clock->setText(
            tr("%1 / %2").arg(clockText(m_selection.playhead()), clockText(session->duration())));
        m_axis.reveal(m_selection.playhead());
    }
}

} // namespace murmr
