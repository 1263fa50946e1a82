#include "core/audio/channel.h"

#include "core/base/parallel.h"
#include "core/base/quantile.h"
#include "core/base/unknown.h"

namespace murmr::audio {

Channel::Channel(const BandLevels& levels, const Clock& clock)
    : m_levels(&levels), m_clock(clock), m_start(nearestFrame(clock.offset)),
      m_end(nearestFrame(clock.toShared(timeOfFrame(levels.frameCount())))),
      // The half makes ownFrame() round to the nearest.
      m_firstOwnFrame(toSeconds(clock.toOwn({})) * frameRate + 0.5),
      m_ownFramesPerFrame(1 / (1 + clock.driftPpm / 1e6)) {}

Bands Channel::powerAt(int frame) const {
    const int own = ownFrame(frame);
    return (m_levels->powerAt(own - 1) + m_levels->powerAt(own) + m_levels->powerAt(own + 1)) / 3;
}

Loudness::Loudness(std::span<const Channel> channels, const Job& job) : noise(channels.size()) {
    const int blocks = std::ranges::max(channels, {}, &Channel::endFrame).endFrame() / framesPerBlock + 1;
    level.setConstant(noise.size(), blocks, static_cast<float>(unknown));
    isAudible.setConstant(noise.size(), blocks, false);
    parallelFor(channels.size(), job, [&](std::size_t index) {
        const Channel& channel = channels[index];
        const auto row = static_cast<Eigen::Index>(index);
        std::vector<float> noises;
        for (int block = 0; block < blocks; ++block) {
            const int middle = block * framesPerBlock + framesPerBlock / 2;
            if (channel.records(middle)) {
                const float power =
                    (channel.powerAt(middle - 3) + channel.powerAt(middle) + channel.powerAt(middle + 3))
                        .sum() /
                    3;
                noises.push_back(channel.noiseAt(middle).sum());
                level(row, block) = toDecibels(power);
                isAudible(row, block) = power > 2.5F * noises.back();
            }
        }
        noise[row] = toDecibels(noises.empty() ? channel.noiseAt(0).sum() : middleValue(noises));
    });
}

} // namespace murmr::audio
