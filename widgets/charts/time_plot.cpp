#include "widgets/charts/time_plot.h"

#include <QChart>
#include <QValueAxis>

namespace murmr {

TimePlot::TimePlot(TimeAxis& axis, QWidget* parent) : ChartCanvas(parent), m_axis(axis) {
    connect(&axis, &TimeAxis::changed, this, &TimePlot::followAxis);
}

double TimePlot::xOf(Time time) const {
    return chart().mapToPosition({toSeconds(time), 0}).x();
}

void TimePlot::setLines(std::vector<PlotLine> lines, double top) {
    m_lines = std::move(lines);
    m_top = top;
    TimePlot::rebuild();
}

void TimePlot::rebuild() {
    clear();
    auto* times = new QValueAxis;
    auto* values = new QValueAxis;
    addAxis(times, Qt::AlignBottom);
    addAxis(values, Qt::AlignLeft);
    times->hide();
    double low = 0;
    double high = m_top;
    for (const PlotLine& line : m_lines) {
        for (const QPointF point : line.points) {
            low = std::fmin(low, point.y());
            high = std::fmax(high, point.y());
        }
    }
    values->setRange(low, high > low ? high : low + 1);
    values->setTickCount(3);
    values->setLabelFormat(high < 100 ? "%.2g" : "%.0f");
    followAxis();
    for (const PlotLine& line : m_lines) {
        addLine(line);
    }
}

void TimePlot::followAxis() {
    constexpr double padding = 11;
    viewport()->update();
    chart().setPlotArea(
        {QPointF(m_axis.left(), padding), QPointF(m_axis.right(), viewport()->height() - padding)});
    for (QAbstractAxis* times : chart().axes(Qt::Horizontal)) {
        times->setRange(toSeconds(m_axis.visible().start), toSeconds(m_axis.visible().end));
    }
}

void TimePlot::resizeEvent(QResizeEvent* event) {
    ChartCanvas::resizeEvent(event);
    followAxis();
}

void TimePlot::wheelEvent(QWheelEvent* event) {
    m_axis.followWheel(*event);
}

} // namespace murmr
