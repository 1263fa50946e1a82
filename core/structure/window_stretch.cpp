#include "core/structure/window_stretch.h"

namespace murmr {

Interval ownStretchOf(const Structure& structure, std::size_t window) {
    const auto windows = structure.windows();
    const auto border = [&](std::size_t next) {
        return Interval{windows[next - 1].middle(), windows[next].middle()}.middle();
    };
    return windows[window].clippedTo({window > 0 ? border(window) : Time::min(),
                                      window + 1 < windows.size() ? border(window + 1) : Time::max()});
}

} // namespace murmr
