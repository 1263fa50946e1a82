#pragma once

#include "widgets/model/selection.h"
#include "widgets/pattern_map/qt3d_canvas.h"

namespace murmr {

/// The UMAP of all windows of the study. A drag orbits, the wheel zooms, a click selects a window, and a drag
/// with Shift lassoes many. The arrow keys with Shift orbit too.
class PatternMap : public QWidget {
    Q_OBJECT

public:
    using Colouring = std::function<QColor(const PatternWindow&)>;

    explicit PatternMap(Selection& selection, QWidget* parent = nullptr);

    /// Until the next run. Unset, windows have their pattern's colour.
    void setColouring(Colouring colouring);
    /// Makes a plain drag lasso.
    void setLassoing(bool isLassoing) { m_isLassoMode = isLassoing; }

    /// Null until there are points to show, and where there is no OpenGL.
    MapCanvas* canvas() const { return m_canvas.get(); }
    std::span<const MapPoint> points() const { return m_points; }
    const MapLook& look() const { return m_look; }

    QSize minimumSizeHint() const override { return {140, 110}; }

Q_SIGNALS:
    void doubleClicked();

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* surface, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void loadPoints();
    void colourPoints();
    void createCanvas();
    void updateLook();
    bool followInput(const QEvent& event);
    void followMouse(const QMouseEvent& mouse);
    void drawLasso(QPolygonF outline);
    const PatternWindow* windowAt(QPointF pixel) const;

    Selection& m_selection;
    std::vector<MapPoint> m_points;
    Colouring m_colouring;
    /// A hidden map leaves its work until it is shown.
    bool m_needsPoints = false;
    bool m_needsColours = false;
    bool m_hasTriedCanvas = false;
    QSizeF m_reach;
    Orbit m_orbit;
    MapLook m_look;
    QPointF m_lastPixel;
    bool m_isDragging = false;
    bool m_isLassoMode = false;
    QPolygonF m_lasso;
    std::unique_ptr<MapCanvas> m_canvas;
};

} // namespace murmr
