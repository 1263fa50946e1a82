#pragma once

#include "core/statistics/tables/statistic.h"

#include <QWidget>

namespace murmr {

/// A row per series and a column per category, with each value written in its cell where there is room.
/// Values of both signs get a diverging scale.
class HeatMap : public QWidget {
public:
    explicit HeatMap(Chart chart, QWidget* parent = nullptr);

    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// `strength` is the value over the largest one.
    void paintCell(QPainter& painter, const QRectF& cell, double value, double strength) const;
    void paintHeadings(QPainter& painter, const QRectF& grid, bool areSlanted) const;

    Chart m_chart;
    double m_largest = 0;
};

} // namespace murmr
