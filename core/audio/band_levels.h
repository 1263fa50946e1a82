#pragma once

#include "core/base/job.h"
#include "core/base/time.h"

#include <Eigen/Core>
#include <QString>

#include <array>
#include <vector>

namespace murmr::audio {

/// Frame n is centred on the time n / frameRate.
inline constexpr int frameRate = 100;
inline constexpr int bandCount = 16;

/// Power per band, from 110 Hz to 3.9 kHz.
using Bands = Eigen::Array<float, bandCount, 1>;

constexpr Time timeOfFrame(std::int64_t frame) {
    return frame * Time(1s) / frameRate;
}

inline int nearestFrame(Time time) {
    return static_cast<int>(std::llrint(toSeconds(time) * frameRate));
}

inline float toDecibels(float power) {
    return 10 * std::log10(power);
}

inline float toPower(float decibels) {
    return std::pow(10.0F, decibels / 10);
}

/// A frame's bands, in half decibels.
using Levels = std::array<std::uint8_t, bandCount>;

Levels levelsOfPower(const Bands& power);

/// All that is kept of a file's sound: 1.6 kB a second.
class BandLevels {
public:
    BandLevels() = default;
    /// Decodes the file as a stream. Stops soon after `duration`, even if damaged time stamps make the sound
    /// seem longer.
    BandLevels(const QString& path, Time duration, const Job& job);
    /// From levels that were measured elsewhere.
    explicit BandLevels(std::vector<Levels> frames) : m_frames(std::move(frames)) { measureNoise(); }

    int frameCount() const { return static_cast<int>(m_frames.size()); }
    /// Not even noise, as from a muted microphone.
    bool isSilent() const;
    /// Never 0. Beyond the ends, the nearest frame's.
    Bands powerAt(int frame) const;
    /// The steady background around that time.
    const Bands& noiseAt(int frame) const;

private:
    void measureNoise();

    std::vector<Levels> m_frames;
    std::vector<Bands> m_noise;
};

} // namespace murmr::audio
