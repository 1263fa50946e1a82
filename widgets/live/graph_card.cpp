#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/live/cards.h"
#include "widgets/model/selection.h"
#include "widgets/sociogram/graph_figure.h"

#include <QHelpEvent>
#include <QTabBar>
#include <QToolTip>

namespace murmr::live {
namespace {

class NewestGraph : public QWidget {
public:
    NewestGraph(const Monitor& monitor, const QTabBar& channels) : m_monitor(monitor), m_channels(channels) {
        setAccessibleName(Text::tr("Sociogram of the newest window"));
        setMinimumSize(200, 160);
    }

    /// The chosen one or, until the session has it, the first that it has.
    std::optional<Channel> channel() const {
        const auto& windows = m_monitor.progress().windows;
        if (windows.empty() || windows.back().structure.graphs.empty()) {
            return std::nullopt;
        }
        const ChannelGraphs& graphs = windows.back().structure.graphs;
        const Channel chosen = allChannels.at(m_channels.currentIndex());
        return graphs.contains(chosen) ? chosen : graphs.begin()->first;
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        const SessionStatus& status = m_monitor.progress().status;
        if (const auto shown = graph()) {
            painter.setFont(scaledFont(font(), 0.92));
            figureOf(*shown)->paint(painter, theme(), {}, {});
        } else if (status.headsets.size() < 2) {
            paintHint(painter, rect(), Text::tr("The group shows here once two people have joined."));
        } else {
            paintHint(painter, rect(),
                      Text::tr("The first window closes in %1.")
                          .arg(clockText(std::max(status.nextWindow - status.now, Time()))));
        }
    }

    bool event(QEvent* event) override {
        const auto* help = dynamic_cast<QHelpEvent*>(event);
        const auto shown = help != nullptr ? graph() : std::nullopt;
        if (!shown) {
            return QWidget::event(event);
        }
        QToolTip::showText(help->globalPos(), toolTipAt(help->pos(), *figureOf(*shown), *shown), this);
        return true;
    }

private:
    std::optional<ShownGraph> graph() const {
        const auto shown = channel();
        if (!shown) {
            return std::nullopt;
        }
        // All windows share one scale, so that widths compare over time.
        double heaviest = 0;
        for (const WindowResult& window : m_monitor.progress().windows) {
            if (const auto series = window.structure.graphs.find(*shown);
                series != window.structure.graphs.end()) {
                heaviest = std::max(heaviest, heaviestOf(series->second.edges));
            }
        }
        const WindowResult& newest = m_monitor.progress().windows.back();
        return ShownGraph{newest.people, *shown, newest.structure.graphs.at(*shown).graph(0),
                          newest.structure.metrics.at(*shown).front(), heaviest};
    }

    std::unique_ptr<GraphFigure> figureOf(const ShownGraph& shown) const {
        return (shown.people.size() > largestRing ? makeMatrixFigure : makeRingFigure)(shown, rect());
    }

    const Monitor& m_monitor;
    const QTabBar& m_channels;
};

QString captionOf(const WindowResult& window, Channel channel) {
    QStringList parts{Text::tr("%1, %2").arg(channelTitle(channel), spanText(window.span()))};
    if (window.provisional.contains(channel)) {
        parts << Text::tr("provisional until the session ends");
    }
    if (!window.late.isEmpty()) {
        parts << Text::tr("data from %1 is missing").arg(window.late.join(", "));
    }
    return parts.join("  ·  ");
}

} // namespace

QWidget* makeGraphCard(const Monitor& monitor) {
    auto* card = new Card(Text::tr("Sociogram"));
    auto* channels = new QTabBar;
    channels->setAccessibleName(Text::tr("Channel"));
    channels->setProperty("role", "tight");
    channels->setUsesScrollButtons(false);
    for (const Channel channel : allChannels) {
        channels->addTab(channelTitle(channel));
    }
    channels->setCurrentIndex(static_cast<int>(Channel::Fused));
    auto* graph = new NewestGraph(monitor, *channels);
    QLabel* caption = paragraph({}, "muted");
    caption->setAlignment(Qt::AlignHCenter);
    card->header()->addStretch();
    card->header()->addWidget(channels);
    card->body()->addWidget(graph, 1);
    card->body()->addWidget(caption);

    const auto show = [=, &monitor] {
        const auto channel = graph->channel();
        caption->setText(channel ? captionOf(monitor.progress().windows.back(), *channel) : QString());
        graph->update();
    };
    QObject::connect(&monitor, &Monitor::changed, card, show);
    QObject::connect(channels, &QTabBar::currentChanged, card, show);
    return card;
}

} // namespace murmr::live
