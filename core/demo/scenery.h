#pragma once

#include "core/demo/canvas.h"
#include "core/demo/room.h"

namespace murmr::demo {

/// Fills the whole canvas with the floor, walls and ceiling, and what is fixed to them.
void paintRoom(Canvas& canvas, const Room& room);
void paintTable(Canvas& canvas, const Room& room);
void paintProp(Canvas& canvas, const Prop& prop);
void paintShadow(Canvas& canvas, const QVector3D& centre, float radius);

} // namespace murmr::demo
