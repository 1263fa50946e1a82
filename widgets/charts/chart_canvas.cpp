#include "widgets/charts/chart_canvas.h"

#include "core/base/unknown.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"

#include <QAbstractAxis>
#include <QChart>
#include <QGraphicsLayout>
#include <QLineSeries>

namespace murmr {

ChartCanvas::ChartCanvas(QWidget* parent) : QGraphicsView(parent), m_chart(new QChart) {
    setScene(new QGraphicsScene(this));
    scene()->addItem(m_chart);
    setRenderHint(QPainter::Antialiasing);
    // What is drawn over the chart reaches beyond the items that change.
    setViewportUpdateMode(FullViewportUpdate);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setFocusPolicy(Qt::NoFocus);
    m_chart->legend()->hide();
    m_chart->setBackgroundVisible(false);
    m_chart->setLocalizeNumbers(true);
    m_chart->layout()->setContentsMargins(0, 0, 0, 0);
    m_chart->setMargins({});
}

void ChartCanvas::clear() {
    m_chart->removeAllSeries();
    for (QAbstractAxis* axis : m_chart->axes()) {
        m_chart->removeAxis(axis);
        delete axis;
    }
}

void ChartCanvas::addAxis(QAbstractAxis* axis, Qt::Alignment side, const QString& title) {
    m_chart->addAxis(axis, side);
    axis->setLineVisible(false);
    axis->setTruncateLabels(false);
    axis->setLabelsFont(scaledFont(font(), 0.85));
    axis->setLabelsColor(theme().mutedText);
    axis->setGridLineColor(faded(theme().border, 0.7));
    // Qt Charts takes its titles and labels for HTML.
    axis->setTitleText(title.toHtmlEscaped());
    axis->setTitleFont(scaledFont(font(), 0.85));
    axis->setTitleBrush(theme().mutedText);
}

void ChartCanvas::addLine(const PlotLine& line) {
    const auto hasValue = [](QPointF point) { return isKnown(point.y()); };
    // A series cannot hold a gap, so each unbroken stretch is one.
    auto last = line.points.begin();
    while (true) {
        const auto first = std::find_if(last, line.points.end(), hasValue);
        last = std::find_if_not(first, line.points.end(), hasValue);
        if (first == last) {
            return;
        }
        auto* series = new QLineSeries;

        series->setPen(line.pen);
        series->setPointsVisible(last - first == 1);
        series->setMarkerSize(2);
        series->replace(QList<QPointF>(first, last));
        m_chart->addSeries(series);
        for (QAbstractAxis* axis : m_chart->axes()) {
            series->attachAxis(axis);
        }
    }
}

void ChartCanvas::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    setSceneRect(viewport()->rect());
    m_chart->resize(viewport()->size());
}

void ChartCanvas::changeEvent(QEvent* event) {
    QGraphicsView::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        rebuild();
    }
}

} // namespace murmr
