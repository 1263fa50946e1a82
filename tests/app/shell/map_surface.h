#pragma once

#include "widgets/pattern_map/pattern_map.h"

namespace murmr::test {

inline bool isMapReady(const PatternMap& map) {
    return isBuiltWithQt3d ? map.canvas() != nullptr : !map.points().empty();
}

/// What QTest sends the map's mouse events to.
inline auto* surfaceOf(PatternMap& map) {
#ifdef MURMR_WITHOUT_QT3D
    return static_cast<QWidget*>(&map);
#else
    return map.canvas()->window();
#endif
}

} // namespace murmr::test
