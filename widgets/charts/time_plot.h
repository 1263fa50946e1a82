#pragma once

#include "widgets/charts/chart_canvas.h"
#include "widgets/common/time_axis.h"

namespace murmr {

/// Lines over seconds, drawn exactly on a TimeAxis.
class TimePlot : public ChartCanvas {
public:
    explicit TimePlot(TimeAxis& axis, QWidget* parent = nullptr);

    /// Where the chart draws a time, in the viewport.
    double xOf(Time time) const;

protected:
    /// The value axis reaches from 0, or the lowest value, to `top`, or the highest.
    void setLines(std::vector<PlotLine> lines, double top);

    void rebuild() override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void followAxis();

    TimeAxis& m_axis;
    std::vector<PlotLine> m_lines;
    double m_top = 1;
};

} // namespace murmr
