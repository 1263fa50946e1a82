#include "core/base/text.h"
#include "core/temporal/results/pattern_names.h"
#include "widgets/common/controls.h"
#include "widgets/common/lane_area.h"
#include "widgets/common/theme.h"
#include "widgets/live/cards.h"
#include "widgets/model/selection.h"
#include "widgets/sociogram/graph_figure.h"

namespace murmr::live {
namespace {

/// The axis grows in steps, so that what is drawn mostly stands still.
constexpr Time axisStep = 2min;

/// What a window says of two people.
struct Tie {
    const PairPattern* pattern = nullptr;
    /// The mean of the fused edges.
    double strength = unknown;
};

/// Without names, of the whole group.
Tie tieOf(const WindowResult& window, const QString& first, const QString& second) {
    if (first.isEmpty()) {
        return {window.phase ? &*window.phase : nullptr};
    }
    const auto count = static_cast<int>(window.people.size());
    const auto a = static_cast<int>(window.people.indexOf(first));
    const auto b = static_cast<int>(window.people.indexOf(second));
    Tie tie;
    if (a >= 0 && b >= 0 && !window.patterns.empty()) {
        // Its place in pairsOf().
        tie.pattern = &window.patterns.at(a * (2 * count - a - 1) / 2 + b - a - 1);
    }
    if (a >= 0 && b >= 0 && window.structure.graphs.contains(Channel::Fused)) {
        const Graph graph = window.structure.graphs.at(Channel::Fused).graph(0);
        tie.strength = (graph.edge(a, b).weight + graph.edge(b, a).weight) / 2;
    }
    return tie;
}

QBrush brushOf(const Tie& tie) {
    if (tie.pattern != nullptr) {
        return tie.pattern->cluster ? patternColour(*tie.pattern->cluster) : missingDataBrush();
    }
    return isKnown(tie.strength) ? mixed(theme().window, theme().accent, std::min(tie.strength, 1.0))
                                 : missingDataBrush();
}

class GrowingLanes : public LaneArea {
public:
    explicit GrowingLanes(const Monitor& monitor) : m_progress(monitor.progress()) {
        setAccessibleName(Text::tr("Timeline"));
        connect(&monitor, &Monitor::changed, this, [this] { follow(); });
    }

protected:
    void paintOverlay(QPainter& painter) override {
        const auto paintLineAt = [&](Time time, const QColor& colour) {
            if (axis().visible().contains(time)) {
                painter.fillRect(QRectF(axis().xOf(time) - 1, 0, 2, height()), colour);
            }
        };
        for (const Time mark : m_progress.marks) {
            paintLineAt(mark, theme().warning);
        }
        paintLineAt(m_progress.status.now, theme().text);
    }

private:
    void follow() {
        axis().setExtent({0s, (m_progress.status.now / axisStep + 1) * axisStep}, TimeAxis::Zoom::Keep);
        QStringList people;
        std::ranges::transform(m_progress.status.headsets, std::back_inserter(people), &HeadsetStatus::name);
        std::vector<Lane> lanes;
        lanes.reserve(people.size() * (people.size() + 1) / 2 + 1);
        for (int person = 0; person < people.size(); ++person) {
            lanes.push_back(speechLane(people[person], personColour(person)));
        }
        if (!people.isEmpty()) {
            lanes.push_back({spacing::medium, spacing::medium});
        }
        if (!m_progress.windows.empty() && m_progress.windows.back().phase) {
            lanes.push_back({16, 24, [this](QPainter& painter, const QRectF& lane) {
                                 paintLine(painter, nameRect(lane), Text::tr("Phase"), theme().text,
                                           Qt::AlignRight);
                                 paintPair(painter, lane.adjusted(0, 1, 0, -1), {}, {});
                             }});
        }
        for (const Pair pair : pairsOf(static_cast<int>(people.size()))) {
            lanes.push_back(pairLane(people[pair.a], people[pair.b]));
        }
        setLanes(std::move(lanes), Text::tr("Who speaks, and what each pair does, will unfold here."));
    }

    Lane speechLane(const QString& name, const QColor& colour) const {
        return {13, 22, [=, this](QPainter& painter, const QRectF& lane) {
                    const Progress::Voice& voice = m_progress.voices.at(name);
                    const QRectF bar = paintStreamLane(painter, lane, axis(), Text::tr("%1 speaks").arg(name),
                                                       {0s, m_progress.status.now}, voice.heard);
                    axis().paintIntervals(painter, voice.speech, bar, colour);
                }};
    }

    /// Each window is drawn over the part of its span that the previous window does not cover.
    Interval stretchOf(std::size_t window) const {
        const Interval span = m_progress.windows[window].span();
        return {window > 0 ? std::max(m_progress.windows[window - 1].span().end, span.start) : span.start,
                span.end};
    }

    void paintPair(QPainter& painter, const QRectF& bar, const QString& first, const QString& second) const {
        const auto& windows = m_progress.windows;
        const auto clusterAt = [&](std::size_t window) {
            const PairPattern* pattern =
                window < windows.size() ? tieOf(windows[window], first, second).pattern : nullptr;
            return pattern != nullptr ? pattern->cluster : std::nullopt;
        };
        for (std::size_t window = 0, runStart = 0; window < windows.size(); ++window) {
            const Tie tie = tieOf(windows[window], first, second);
            if (clusterAt(window) && clusterAt(window) == clusterAt(window + 1)) {
                continue;
            }
            const Interval run{stretchOf(std::exchange(runStart, window + 1)).start, stretchOf(window).end};
            QRectF block = axis().rectOf(run, bar);
            block.setRight(block.right() - (block.width() > 7 ? 1 : 0));
            if (clusterAt(window)) {
                paintBlock(painter, block,
                           first.isEmpty() ? phaseColour(*clusterAt(window)) : brushOf(tie).color(),
                           patternTitle(tie.pattern->name));
            } else {
                painter.fillRect(block, brushOf(tie));
            }
        }
    }

    QString describePair(Time time, const QString& first, const QString& second) const {
        const auto window = std::ranges::upper_bound(
            m_progress.windows, time, {}, [](const WindowResult& each) { return each.span().end; });
        if (window == m_progress.windows.end()) {
            return {};
        }
        const Tie tie = tieOf(*window, first, second);
        QStringList lines{QString("%1 – %2, %3").arg(first, second, spanText(window->span())),
                          channelTitle(Channel::Fused) + ": " + weightText(tie.strength, Channel::Fused)};
        if (tie.pattern != nullptr && tie.pattern->cluster) {
            lines << (tie.pattern->isUnfamiliar ? Text::tr("%1, though unlike what the model knows") : "%1")
                         .arg(patternTitle(tie.pattern->name));
        }
        return lines.join('\n');
    }

    Lane pairLane(const QString& first, const QString& second) const {
        return {16, 32,
                [=, this](QPainter& painter, const QRectF& lane) {
                    paintLine(painter, nameRect(lane), first + " – " + second, theme().text, Qt::AlignRight);
                    paintPair(painter, lane.adjusted(0, 1, 0, -1), first, second);
                },
                [=, this](Time time) { return describePair(time, first, second); }};
    }

    const Progress& m_progress;
};

} // namespace

QWidget* makeTimelineCard(const Monitor& monitor) {
    auto* card = new Card(Text::tr("Timeline"));
    QLabel* legend = plainLabel({}, "muted");
    card->header()->addStretch();
    card->header()->addWidget(legend);
    card->body()->addWidget(new GrowingLanes(monitor), 1);
    QObject::connect(&monitor, &Monitor::changed, card, [&monitor, legend] {
        const auto& windows = monitor.progress().windows;
        const bool hasPatterns = !windows.empty() && !windows.back().patterns.empty();
        legend->setVisible(!windows.empty());
        legend->setText(
            hasPatterns
                ? Text::tr("Patterns are provisional until the session ends")
                : Text::tr("A stronger colour is a stronger tie, provisional until the session ends"));
    });
    return card;
}

} // namespace murmr::live
