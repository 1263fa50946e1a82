#pragma once

#include "widgets/pattern_map/map_scene.h"

class QPainter;

namespace murmr {

/// The map through QPainter: on screen where there is no OpenGL, and in saved figures.
void paintFlatMap(QPainter& painter, QSizeF canvas, std::span<const MapPoint> points, const MapLook& look);

} // namespace murmr
