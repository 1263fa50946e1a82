#pragma once

#include "widgets/common/time_axis.h"
#include "widgets/model/selection.h"
#include "widgets/timeline/plotted_measure.h"

#include <QGraphicsView>

class QChart;
class QValueAxis;

namespace murmr {

/// A measure of the selected channel per window, under the lanes and on their axis. The only user of Qt
/// Charts.
class MetricPlot : public QGraphicsView {
    Q_OBJECT

public:
    MetricPlot(Selection& selection, TimeAxis& axis, QWidget* parent = nullptr);

    void setMeasure(Measure measure);
    /// Where the chart draws a time, in the viewport.
    double xOf(Time time) const;

    QSize sizeHint() const override { return {600, 96}; }
    QSize minimumSizeHint() const override { return {200, 70}; }

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void drawForeground(QPainter* painter, const QRectF& exposed) override;

private:
    void rebuild();
    void addCurve(const Curve& curve);
    void followAxis();

    Selection& m_selection;
    TimeAxis& m_axis;
    Measure m_measure = Metric::Density;
    std::vector<Curve> m_curves;
    QChart* m_chart;
    QValueAxis* m_timeAxis;
    QValueAxis* m_valueAxis;
};

} // namespace murmr
