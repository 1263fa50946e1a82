#include "core/audio/bursts.h"

namespace murmr::audio {

std::vector<Burst> joined(const std::vector<Burst>& bursts, int longestGap, int fewestClearFrames) {
    std::vector<Burst> result;
    for (const Burst& burst : bursts) {
        if (result.empty() || burst.start - result.back().end > longestGap) {
            result.push_back(burst);
        } else {
            result.back().end = burst.end;
            result.back().clearFrames += burst.clearFrames;
        }
    }
    std::erase_if(result, [&](const Burst& burst) { return burst.clearFrames < fewestClearFrames; });
    return result;
}

} // namespace murmr::audio
