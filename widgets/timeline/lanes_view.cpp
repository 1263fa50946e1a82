#include "widgets/timeline/lanes_view.h"

#include "widgets/common/parts.h"
#include "widgets/common/theme.h"
#include "widgets/timeline/time_gestures.h"

#include <QHelpEvent>
#include <QScrollBar>
#include <QToolTip>

namespace murmr {
namespace {

constexpr int lowestPairLane = 17;
constexpr int highestPairLane = 34;
constexpr int speechLaneHeight = 14;

QRectF nameRect(const QRectF& lane) {
    return {spacing::small, lane.top(), TimeAxis::leftMargin - spacing::large, lane.height()};
}

} // namespace

LanesView::LanesView(Selection& selection, TimeAxis& axis, QWidget* parent)
    : QAbstractScrollArea(parent), m_selection(selection), m_axis(axis) {
    setAccessibleName(tr("Patterns of each pair over time"));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAutoFillBackground(false);
    new TimeGestures(viewport(), selection, axis, [this] { return verticalScrollBar()->maximum() > 0; });
    connect(&selection, &Selection::sessionChanged, this, &LanesView::fitScrollBar);
    connect(&selection, &Selection::streamsChanged, viewport(), qOverload<>(&QWidget::update));
    connect(&selection, &Selection::pairChanged, this, &LanesView::revealPair);
}

QSize LanesView::sizeHint() const {
    return {600, 6 * lowestPairLane + 4 * speechLaneHeight + spacing::medium};
}

int LanesView::speakerCount() const {
    const SessionResult* session = m_selection.session();
    return session != nullptr && session->structure.graphs.contains(Channel::Conversation)
               ? static_cast<int>(session->people.size())
               : 0;
}

double LanesView::pairHeight() const {
    const int room = viewport()->height() - speakerCount() * speechLaneHeight - spacing::medium;
    return std::clamp(room / std::max(pairCount(), 1), lowestPairLane, highestPairLane);
}

QRectF LanesView::pairLane(int pair) const {
    return {0, pair * pairHeight() - verticalScrollBar()->value(), static_cast<double>(viewport()->width()),
            pairHeight()};
}

QRectF LanesView::speechLane(int person) const {
    QRectF lane = pairLane(pairCount()).translated(0, spacing::medium + person * speechLaneHeight);
    lane.setHeight(speechLaneHeight);
    return lane;
}

std::optional<int> LanesView::pairAt(QPointF point) const {
    const auto pair = static_cast<int>((point.y() + verticalScrollBar()->value()) / pairHeight());
    return pair >= 0 && pair < pairCount() ? std::optional(pair) : std::nullopt;
}

Interval LanesView::stretchOf(int window) const {
    const auto windows = m_selection.session()->structure.windows();
    const Interval span = windows[window];
    const Time reach = Time(m_selection.run()->settings.stride) / 2;
    return span.clippedTo({window == 0 ? span.start : span.middle() - reach,
                           window + 1 == std::ssize(windows) ? span.end : span.middle() + reach});
}

QRectF LanesView::cellOf(int pair, int window) const {
    return m_axis.rectOf(stretchOf(window), pairLane(pair).adjusted(0, 2, 0, -1));
}

void LanesView::fitScrollBar() {
    const double content = pairCount() * pairHeight() + spacing::medium + speakerCount() * speechLaneHeight;
    verticalScrollBar()->setRange(0, std::max(0, qRound(content) - viewport()->height()));
    verticalScrollBar()->setPageStep(viewport()->height());
    verticalScrollBar()->setSingleStep(lowestPairLane);
}

void LanesView::revealPair() {
    const QRectF lane = pairLane(m_selection.pairIndex());
    const double hidden = std::min(lane.top(), 0.0) + std::max(lane.bottom() - viewport()->height(), 0.0);
    verticalScrollBar()->setValue(verticalScrollBar()->value() + qRound(hidden));
    viewport()->update();
}

void LanesView::resizeEvent(QResizeEvent* /*event*/) {
    fitScrollBar();
}

void LanesView::paintEvent(QPaintEvent* /*event*/) {
    if (m_selection.session() == nullptr) {
        return;
    }
    QPainter painter(viewport());
    for (int pair = 0; pair < pairCount(); ++pair) {
        if (pairLane(pair).intersects(viewport()->rect())) {
            paintPair(painter, pair);
        }
    }
    painter.setFont(scaledFont(font(), 0.85));
    for (int person = 0; person < speakerCount(); ++person) {
        if (speechLane(person).intersects(viewport()->rect())) {
            paintSpeech(painter, person);
        }
    }
    paintCursor(painter, viewport()->rect(), m_selection, m_axis);
    painter.setPen(QPen(theme().text, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.drawRect(
        m_axis.rectOf(m_selection.windowSpan(), pairLane(m_selection.pairIndex()).adjusted(0, 1, 0, 0)));
}

void LanesView::paintPair(QPainter& painter, int pair) const {
    const QRectF lane = pairLane(pair);
    const bool isSelected = pair == m_selection.pairIndex();
    if (isSelected) {
        painter.fillRect(QRectF(lane.topLeft(), QPointF(m_axis.right(), lane.bottom() + 1)),
                         theme().highlight);
    }
    painter.setFont(scaledFont(font(), 0.95, isSelected ? QFont::Bold : QFont::Normal));
    paintLine(painter, nameRect(lane), pairText(*m_selection.session(), m_selection.pairs()[pair]),
              theme().text, Qt::AlignRight);

    const int last = m_selection.windowAt(m_axis.visible().end);
    for (int window = m_selection.windowAt(m_axis.visible().start); window <= last; ++window) {
        QRectF cell = cellOf(pair, window);
        if (cell.width() > 7) {
            cell.setRight(cell.right() - 1);
        }
        const PatternWindow* found = m_selection.patternWindow(pair, window);
        const bool hasPattern = found != nullptr && found->cluster != noCluster;
        painter.fillRect(cell, hasPattern ? QBrush(patternColour(found->cluster)) : missingDataBrush());
    }
}

void LanesView::paintSpeech(QPainter& painter, int person) const {
    const QRectF lane = speechLane(person);
    paintLine(painter, nameRect(lane), tr("%1 speaks").arg(m_selection.session()->people[person]),
              theme().mutedText, Qt::AlignRight);
    if (const Session* streams = m_selection.streams()) {
        const Member& member = streams->members[person];
        const QRectF bar = lane.adjusted(0, 3, 0, -3);
        painter.fillRect(m_axis.rectOf(m_axis.visible(), bar), missingDataBrush());
        m_axis.paintIntervals(painter, member.speechCoverage, bar, theme().window);
        m_axis.paintIntervals(painter, member.speech, bar, personColour(person));
    }
}

void LanesView::mousePressEvent(QMouseEvent* event) {
    if (const auto pair = pairAt(event->position()); pair && event->button() == Qt::LeftButton) {
        m_selection.selectPair(*pair);
    }
}

QString LanesView::toolTipAt(QPointF point) const {
    const auto pair = pairAt(point);
    if (!pair) {
        return {};
    }
    const QString names = pairText(*m_selection.session(), m_selection.pairs()[*pair]);
    if (point.x() < m_axis.left()) {
        return names;
    }
    const int window = m_selection.windowAt(m_axis.timeAt(point.x()));
    return names + ", " + spanText(m_selection.session()->structure.windows()[window]) + '\n' +
           patternText(*m_selection.run(), m_selection.patternWindow(*pair, window));
}

bool LanesView::viewportEvent(QEvent* event) {
    if (const auto* help = dynamic_cast<QHelpEvent*>(event)) {
        QToolTip::showText(help->globalPos(), plainToolTip(toolTipAt(help->pos())), viewport());
        return true;
    }
    return QAbstractScrollArea::viewportEvent(event);
}

} // namespace murmr
