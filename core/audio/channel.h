#pragma once

#include "core/audio/band_levels.h"
#include "core/recording/clock.h"

#include <span>

namespace murmr::audio {

/// One person's microphone, in the frames of the time that its group shares.
class Channel {
public:
    /// The clock must not start before 0.
    Channel(const BandLevels& levels, const Clock& clock);

    const Clock& clock() const { return m_clock; }
    int endFrame() const { return m_end; }
    bool records(int frame) const { return frame >= m_start && frame < m_end; }

    /// Averaged over three frames, which also absorbs what is left of the clocks' errors.
    Bands powerAt(int frame) const;
    const Bands& noiseAt(int frame) const { return m_levels->noiseAt(ownFrame(frame)); }

private:
    int ownFrame(int frame) const { return static_cast<int>(m_firstOwnFrame + frame * m_ownFramesPerFrame); }

    const BandLevels* m_levels;
    Clock m_clock;
    int m_start;
    int m_end;
    double m_firstOwnFrame;
    double m_ownFramesPerFrame;
};

inline constexpr int framesPerBlock = 10;

/// The channels' loudness in each tenth of a second.
struct Loudness {
    Loudness(std::span<const Channel> channels, const Job& job);

    /// Decibels, with a row for each channel and a column for each block. Unknown where it does not record.
    Eigen::ArrayXXf level;
    /// Whether that stands clear of the noise.
    Eigen::ArrayXX<bool> isAudible;
    /// Each channel's typical noise in decibels.
    Eigen::ArrayXf noise;
};

} // namespace murmr::audio
