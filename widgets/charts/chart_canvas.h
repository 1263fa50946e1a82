#pragma once

#include <QGraphicsView>

class QAbstractAxis;
class QChart;

namespace murmr {

/// A line through points, with a gap at each unknown value.
struct PlotLine {
    QPen pen;
    QList<QPointF> points;
};

/// A Qt Charts chart in the app's look. No header names more of Qt Charts than this one.
class ChartCanvas : public QGraphicsView {
public:
    explicit ChartCanvas(QWidget* parent = nullptr);

protected:
    QChart& chart() const { return *m_chart; }
    /// Removes the series and the axes.
    void clear();
    void addAxis(QAbstractAxis* axis, Qt::Alignment side, const QString& title = {});
    /// On the chart's axes.
    void addLine(const PlotLine& line);
    /// Called again when the theme changes.
    virtual void rebuild() = 0;

    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    QChart* m_chart;
};

} // namespace murmr
