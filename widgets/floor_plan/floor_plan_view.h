#pragma once

#include "widgets/floor_plan/floor_figure.h"
#include "widgets/model/selection.h"

#include <QWidget>

namespace murmr {

/// The floor at the playhead, with its legend. A click between two people selects them.
class FloorPlanView : public QWidget {
    Q_OBJECT

public:
    explicit FloorPlanView(Selection& selection, QWidget* parent = nullptr);

    /// Empty where hint() stands in its place.
    std::optional<FloorFigure> figure() const;
    QString hint() const;
    /// How far apart the selected pair is, or why that is not known.
    QString caption() const;
    QString caveats() const;
    /// Names the people whose true position the floor does not show.
    QString absences() const;

    QSize minimumSizeHint() const override { return {180, 130}; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void adoptStreams();
    std::optional<Pair> pairAt(QPointF point) const;
    QString describe(const FloorFigure& floor, Pair pair) const;
    /// Counted from the bottom.
    QRectF textRow(int row) const;
    void paintLegend(QPainter& painter, const FloorFigure& floor) const;

    Selection& m_selection;
    std::optional<QRectF> m_room;
    std::optional<QPointF> m_pointer;
};

} // namespace murmr
