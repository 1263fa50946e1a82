#include "widgets/sociogram/sociogram_view.h"

#include "widgets/common/parts.h"

#include <QMouseEvent>
#include <QToolTip>

namespace murmr {
namespace {

constexpr int footerLines = 3;

double knownWeight(const Edge& edge) {
    return isKnown(edge.weight) ? edge.weight : 0;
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

SociogramView::SociogramView(Selection& selection, Scope scope, QWidget* parent)
    : QWidget(parent), m_selection(selection), m_scope(scope) {
    setAccessibleName(scope == Scope::Session ? tr("Sociogram of the session")
                                              : tr("Sociogram of the window"));
    setMouseTracking(true);
    connect(&selection, &Selection::channelChanged, this, &SociogramView::rescale);
    connect(&selection, &Selection::pairChanged, this, qOverload<>(&QWidget::update));
    if (scope == Scope::Window) {
        connect(&selection, &Selection::windowChanged, this, qOverload<>(&QWidget::update));
    }
}

const GraphSeries* SociogramView::series() const {
    const SessionResult* session = m_selection.session();
    return session != nullptr && session->structure.graphs.contains(m_selection.channel())
               ? &session->structure.graphs.at(m_selection.channel())
               : nullptr;
}

std::size_t SociogramView::span() const {
    return m_scope == Scope::Session ? wholeSession : spanOfWindow(m_selection.window());
}

int SociogramView::lineHeight() const {
    return fontMetrics().height() + 2;
}

void SociogramView::rescale() {
    m_hovered.reset();
    if (const GraphSeries* graphs = series()) {
        // All windows share one scale, so that widths compare over time.
        const auto whole = graphs->graph(wholeSession).edges;
        const auto edges = m_scope == Scope::Session ? whole : std::span(graphs->edges).subspan(whole.size());
        m_fullWeight = knownWeight(std::ranges::max(edges, {}, knownWeight));
    }
    update();
}

std::optional<SociogramFigure> SociogramView::figure() const {
    if (series() == nullptr) {
        return std::nullopt;
    }
    return SociogramFigure(*m_selection.session(), m_selection.channel(), span(), m_fullWeight,
                           rect().adjusted(0, lineHeight(), 0, -footerLines * lineHeight()));
}

QString SociogramView::caption() const {
    return m_scope == Scope::Session ? tr("Whole session")
                                     : tr("Window %1").arg(spanText(m_selection.windowSpan()));
}

void SociogramView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const auto shown = figure();
    if (!shown) {
        paintHint(painter, rect(), tr("No stream covers this session's windows."));
        return;
    }
    paintLine(painter, QRectF(0, 0, width(), lineHeight()), caption(), theme().text, Qt::AlignHCenter);
    shown->paint(painter, theme(), m_selection.pair(), m_hovered);
    paintFooter(painter, *shown);
}

void SociogramView::paintFooter(QPainter& painter, const SociogramFigure& shown) const {
    const Channel channel = m_selection.channel();
    const GraphMetrics& metrics = m_selection.session()->structure.metrics.at(channel)[span()];
    const Metric leading = isDirected(channel) ? Metric::WeightedReciprocity : Metric::WeightedClustering;
    QString summary = tr("%1 %L2").arg(metricTitle(leading)).arg(metrics[leading], 0, 'f', 2);
    if (!isKnown(metrics[Metric::Density])) {
        summary = tr("No data");
    } else if (metrics[Metric::Density] == 0) {
        summary = tr("No interaction");
    } else if (metrics.isDisconnected) {
        summary = tr("Disconnected · %1").arg(summary);
    }

    painter.setFont(scaledFont(font(), 0.92));
    QRectF line(0, height() - footerLines * lineHeight(), width(), lineHeight());
    paintLine(painter, line, shown.describe(m_selection.pair()).join("   "), theme().text, Qt::AlignHCenter);
    line.translate(0, lineHeight());
    paintLine(painter, line, summary, theme().mutedText, Qt::AlignHCenter);
    line.translate(0, lineHeight());
    if (m_fullWeight > 0) {
        const QString scale = tr("= %1").arg(weightText(m_fullWeight, channel));
        const double sample = 22;
        line.setLeft((width() - sample - spacing::small - painter.fontMetrics().horizontalAdvance(scale)) /
                     2);
        painter.fillRect(
            QRectF(line.left(), line.center().y() - shown.widestLine() / 2, sample, shown.widestLine()),
            theme().mutedText);
        paintLine(painter, line.adjusted(sample + spacing::small, 0, 0, 0), scale, theme().mutedText);
    }
}

bool SociogramView::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    QString text;
    if (const auto shown = figure()) {
        const auto person = shown->personAt(help->pos());
        const auto pair = shown->pairAt(help->pos());
        text = person ? shown->describe(*person) : QString();
        text += pair ? shown->describe(*pair).join('\n') : QString();
    }
    QToolTip::showText(help->globalPos(), plainToolTip(text), this);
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
    const auto index =
        static_cast<int>(std::ranges::find(m_selection.pairs(), *pair) - m_selection.pairs().begin());
    if (const auto window = strongestWindow(*series(), *pair); window && m_scope == Scope::Session) {
        m_selection.selectWindow(m_selection.sessionIndex(), index, *window);
    } else {
        m_selection.selectPair(index);
    }
}

} // namespace murmr
