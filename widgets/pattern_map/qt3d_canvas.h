#pragma once

#include "widgets/pattern_map/map_scene.h"

#include <QWidget>

namespace murmr {

/// Draws the map's points with Qt 3D, which no other file names. It owns its widget, and must go before the
/// widget's parent does.
class MapCanvas {
public:
    virtual ~MapCanvas() = default;

    virtual QWidget* widget() = 0;
    /// Gets the mouse events.
    virtual QWindow* window() = 0;
    virtual void setPoints(std::span<const MapPoint> points) = 0;
    virtual void setLook(const MapLook& look) = 0;
    /// In pixels.
    virtual void setLasso(const QPolygonF& outline) = 0;
};

#ifdef MURMR_WITHOUT_QT3D
inline constexpr bool isBuiltWithQt3d = false;

inline std::unique_ptr<MapCanvas> makeQt3dCanvas(QWidget* /*parent*/) {
    return nullptr;
}
#else
inline constexpr bool isBuiltWithQt3d = true;

/// Null where OpenGL 3.2 or Qt 3D's renderer is missing.
std::unique_ptr<MapCanvas> makeQt3dCanvas(QWidget* parent);
#endif

} // namespace murmr
