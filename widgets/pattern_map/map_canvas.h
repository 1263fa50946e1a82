#pragma once

#include "widgets/pattern_map/map_scene.h"

#include <QWidget>

namespace murmr {

/// Draws the map's points. It owns its widget, and must go before the widget's parent does.
class MapCanvas {
public:
    virtual ~MapCanvas() = default;

    virtual QWidget* widget() = 0;
    /// The object that gets the mouse events.
    virtual QObject* surface() = 0;
    /// The points stay valid until the next call.
    virtual void setPoints(std::span<const MapPoint> points) = 0;
    virtual void setLook(const MapLook& look) = 0;
};

/// With Qt 3D; null where OpenGL 3.2 or Qt 3D's renderer is missing.
std::unique_ptr<MapCanvas> makeQt3dCanvas(QWidget* parent);
/// With QPainter, which works everywhere.
std::unique_ptr<MapCanvas> makeFlatCanvas(QWidget* parent);

} // namespace murmr
