#pragma once

#include "widgets/charts/time_plot.h"
#include "widgets/timeline/plotted_measure.h"

namespace murmr {

/// A measure over the session, under the lanes and on their axis.
class MetricPlot : public TimePlot {
    Q_OBJECT

public:
    MetricPlot(Selection& selection, TimeAxis& axis, QWidget* parent = nullptr);

    void setMeasure(Measure measure);
    const std::vector<Curve>& curves() const { return m_curves; }

    QSize sizeHint() const override { return {600, 70}; }
    QSize minimumSizeHint() const override { return {200, 62}; }

protected:
    void rebuild() override;
    void drawForeground(QPainter* painter, const QRectF& exposed) override;

private:
    Selection& m_selection;
    const TimeAxis& m_axis;
    Measure m_measure = Metric::Density;
    std::vector<Curve> m_curves;
};

} // namespace murmr
