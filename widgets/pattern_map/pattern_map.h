#pragma once

#include "widgets/model/selection.h"
#include "widgets/pattern_map/map_canvas.h"

namespace murmr {

/// The UMAP of all windows of the study. A drag orbits, the wheel zooms, and a click selects a window.
class PatternMap : public QWidget {
    Q_OBJECT

public:
    explicit PatternMap(Selection& selection, QWidget* parent = nullptr);

    /// Null until there are points to show.
    MapCanvas* canvas() const { return m_canvas.get(); }
    std::span<const MapPoint> points() const { return m_points; }
    const MapLook& look() const { return m_look; }

    QSize minimumSizeHint() const override { return {140, 110}; }

protected:
    bool eventFilter(QObject* surface, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void loadPoints();
    void createCanvas();
    void updateLook();
    void followMouse(const QMouseEvent& mouse);
    const PatternWindow* windowAt(QPointF pixel) const;
    QString describe(const PatternWindow& window) const;

    Selection& m_selection;
    std::vector<MapPoint> m_points;
    Orbit m_orbit;
    MapLook m_look;
    QPointF m_lastPixel;
    bool m_isDragging = false;
    std::unique_ptr<MapCanvas> m_canvas;
};

} // namespace murmr
