#include "widgets/sociogram/sociogram_view.h"

#include "widgets/common/controls.h"
#include "widgets/common/initials.h"

#include <QMouseEvent>
#include <QToolTip>

namespace murmr {
namespace {

double knownWeight(const Edge& edge) {
    return isKnown(edge.weight) ? edge.weight : 0;
}

QString summaryOf(const ShownGraph& shown) {
    const GraphMetrics& metrics = shown.metrics;
    if (!isKnown(metrics[Metric::Density])) {
        return SociogramView::tr("No data");
    }
    if (metrics[Metric::Density] == 0) {
        return SociogramView::tr("No interaction");
    }
    if (metrics.isDisconnected) {
        return SociogramView::tr("Disconnected");
    }
    const Metric leading =
        isDirected(shown.channel) ? Metric::WeightedReciprocity : Metric::WeightedClustering;
    return SociogramView::tr("%1 %L2").arg(metricTitle(leading)).arg(metrics[leading], 0, 'f', 2);
}

/// Empty where the pair never interacts.
std::optional<int> strongestWindow(const GraphSeries& series, Pair pair) {
    std::optional<int> strongest;
    double most = 0;
    for (int window = 0; spanOfWindow(window) < series.spanCount(); ++window) {
        const Graph graph = series.graph(spanOfWindow(window));
        const double weight =
            knownWeight(graph.edge(pair.a, pair.b)) + knownWeight(graph.edge(pair.b, pair.a));
        if (weight > most) {
            most = weight;
            strongest = window;
        }
    }
    return strongest;
}

} // namespace

SociogramView::SociogramView(Selection& selection, Scope scope, std::optional<Channel> channel,
                             QWidget* parent)
    : QWidget(parent), m_selection(selection), m_scope(scope), m_channel(channel) {
    const QString name = channel ? channelTitle(*channel) : tr("Sociogram");
    setAccessibleName((scope == Scope::Session ? tr("%1 of the session") : tr("%1 of the window")).arg(name));
    setMouseTracking(true);
    connect(&selection, &Selection::channelChanged, this, &SociogramView::rescale);
    connect(&selection, &Selection::pairChanged, this, qOverload<>(&QWidget::update));
    if (scope == Scope::Focus) {
        connect(&selection, &Selection::windowChanged, this, qOverload<>(&QWidget::update));
        connect(&selection, &Selection::brushChanged, this, qOverload<>(&QWidget::update));
    }
}

void SociogramView::setDrawing(Drawing drawing) {
    m_drawing = drawing;
    update();
}

bool SociogramView::isMatrix() const {
    const bool isLarge =
        m_selection.session() != nullptr && m_selection.session()->people.size() > largestRing;
    return m_drawing == Drawing::Matrix || (m_drawing == Drawing::BySize && isLarge);
}

const GraphSeries* SociogramView::series() const {
    const SessionResult* session = m_selection.session();
    return session != nullptr && session->structure.graphs.contains(channel())
               ? &session->structure.graphs.at(channel())
               : nullptr;
}

int SociogramView::lineHeight() const {
    return fontMetrics().height() + 1;
}

void SociogramView::rescale() {
    m_hovered.reset();
    if (const GraphSeries* graphs = series()) {
        // All windows share one scale, so that widths compare over time.
        const auto whole = graphs->graph(wholeSession).edges;
        m_fullWeight =
            heaviestOf(m_scope == Scope::Session ? whole : std::span(graphs->edges).subspan(whole.size()));
    }
    if (m_channel) {
        setVisible(series() != nullptr);
    }
    update();
}

std::optional<ShownGraph> SociogramView::graph() const {
    const bool isBrushed = m_scope == Scope::Focus && m_selection.brush();
    if (series() == nullptr || (isBrushed && m_selection.brushedStructure() == nullptr)) {
        return std::nullopt;
    }
    const Structure& structure =
        isBrushed ? *m_selection.brushedStructure() : m_selection.session()->structure;
    const std::size_t span = m_scope == Scope::Session || isBrushed ? 0 : spanOfWindow(m_selection.window());
    const Graph edges = structure.graphs.at(channel()).graph(span);
    return ShownGraph{m_selection.session()->people, channel(), edges, structure.metrics.at(channel())[span],
                      isBrushed ? heaviestOf(edges.edges) : m_fullWeight};
}

std::unique_ptr<GraphFigure> SociogramView::figure() const {
    const auto shown = graph();
    if (!shown) {
        return nullptr;
    }
    const QRectF area = rect().adjusted(0, lineHeight(), 0, -(m_channel ? 1 : 2) * lineHeight());
    return (isMatrix() ? makeMatrixFigure : makeRingFigure)(*shown, area);
}

QString SociogramView::caption() const {
    if (m_scope == Scope::Session) {
        return m_channel ? channelTitle(*m_channel) : tr("Whole session");
    }
    QString span = spanText(m_selection.focusSpan());
    if (m_channel) {
        return span;
    }
    return m_selection.brush() ? tr("Marked %1").arg(span) : tr("Window %1").arg(span);
}

void SociogramView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const auto drawn = figure();
    if (!drawn) {
        paintHint(painter, rect(),
                  series() == nullptr ? tr("No stream covers this session's windows.") : QString());
        return;
    }
    const bool isChosen = m_channel == m_selection.channel();
    painter.setFont(scaledFont(font(), m_channel ? 0.92 : 1, isChosen ? QFont::Bold : QFont::Normal));
    paintLine(painter, QRectF(0, 0, width(), lineHeight()), caption(), theme().text, Qt::AlignHCenter);
    painter.setFont(scaledFont(font(), 0.92));
    drawn->paint(painter, theme(), m_selection.pair(), m_hovered);
    paintFooter(painter, *graph(), *drawn);
}

void SociogramView::paintFooter(QPainter& painter, const ShownGraph& shown, const GraphFigure& drawn) const {
    QRectF line(0, height() - lineHeight(), width(), lineHeight());
    QString text =
        shown.fullWeight > 0 ? tr("= %1").arg(weightText(shown.fullWeight, shown.channel)) : QString();
    const double sample = text.isEmpty() ? 0 : 18;
    if (!m_channel) {
        ShownGraph brief = shown;
        std::ranges::transform(shown.people, brief.people.begin(), initialsOf);
        paintLine(painter, line.translated(0, -lineHeight()), brief.describe(m_selection.pair()).join("   "),
                  theme().text, Qt::AlignHCenter);
        text += (text.isEmpty() ? "" : "  ·  ") + summaryOf(shown);
    }
    line.setLeft(std::max(
        (width() - sample - spacing::small - painter.fontMetrics().horizontalAdvance(text)) / 2, 0.0));
    if (sample > 0) {
        drawn.paintSample(painter, theme(), QRectF(line.topLeft(), QSizeF(sample, line.height())));
    }
    paintLine(painter, line.adjusted(sample + spacing::small, 0, 1, 0), text, theme().mutedText);
}

bool SociogramView::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const auto drawn = figure();
    QToolTip::showText(help->globalPos(), drawn ? toolTipAt(help->pos(), *drawn, *graph()) : QString(), this);
    return true;
}

void SociogramView::mouseMoveEvent(QMouseEvent* event) {
    const auto shown = figure();
    const auto pair = shown ? shown->pairAt(event->position()) : std::nullopt;
    if (std::exchange(m_hovered, pair) != pair) {
        setCursor(pair ? Qt::PointingHandCursor : Qt::ArrowCursor);
        update();
    }
}

void SociogramView::leaveEvent(QEvent* /*event*/) {
    m_hovered.reset();
    update();
}

void SociogramView::mousePressEvent(QMouseEvent* event) {
    const auto shown = figure();
    const auto pair = shown ? shown->pairAt(event->position()) : std::nullopt;
    if (!pair || event->button() != Qt::LeftButton) {
        return;
    }
    const int index = m_selection.indexOf(*pair);
    if (const auto window = strongestWindow(*series(), *pair); window && m_scope == Scope::Session) {
        m_selection.selectWindow(m_selection.sessionIndex(), index, *window);
    } else {
        m_selection.selectPair(index);
    }
    m_selection.selectChannel(channel());
    Q_EMIT edgeClicked();
}

} // namespace murmr
