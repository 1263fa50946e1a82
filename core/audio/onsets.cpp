#include "core/audio/onsets.h"

namespace murmr::audio {

Onsets onsetsOf(const BandLevels& levels) {
    const int count = levels.frameCount();
    Onsets rises(count);
    for (int frame = 0; frame < count; ++frame) {
        const Bands before = levels.powerAt(frame - 1);
        const Bands after = levels.powerAt(frame + 1);
        // Without a floor, the flicker of noise and of near silence would count as much as speech.
        const Bands floor = 3 * levels.noiseAt(frame) + 1e-3F * after.maxCoeff();
        rises[frame] = std::sqrt(1 + ((after + floor) / (before + floor)).max(1).log().sum());
    }
    constexpr int reach = 6;
    Onsets onsets(count);
    for (int frame = 0; frame < count; ++frame) {
        const int first = std::max(frame - reach, 0);
        onsets[frame] =
            rises[frame] - rises.segment(first, std::min(frame + reach + 1, count) - first).mean();
    }
    return onsets;
}

} // namespace murmr::audio
