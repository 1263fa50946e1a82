#pragma once

#include <QRect>

#include <vector>

namespace murmr {

/// Places `featured` large tiles and then `others` in the middle of `area`, all `aspect` times as wide as
/// high. The others take the room that the featured ones can spare, and are left out if that is too little.
std::vector<QRect> tilesFor(int featured, int others, double aspect, const QRect& area);

} // namespace murmr
