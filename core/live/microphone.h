#pragma once

#include "core/base/job.h"
#include "core/recording/recording.h"

#include <QJsonArray>

#include <array>
#include <deque>

namespace murmr::live {

/// How loud a headset's microphone was in each hundredth of a second. It is never stored.
class Microphone {
public:
    /// Takes decibels from `start` on: for each frame one number, or one per band. Returns their span.
    Interval add(Time start, const QJsonArray& decibels);

    const IntervalSet& heard() const { return m_heard; }

    /// When each one's wearer speaks within the span, by the comparison that the import makes of sound files.
    static std::vector<IntervalSet> speechIn(const std::vector<const Microphone*>& microphones,
                                             Interval span);

private:
    int endFrame() const { return m_firstFrame + static_cast<int>(m_frames.size()); }

    int m_firstFrame = 0;
    std::deque<std::array<std::uint8_t, 16>> m_frames;
    IntervalSet m_heard;
};

/// Decibels per band, as Microphone::add() takes them.
struct LevelBlock {
    Time start{};
    QJsonArray decibels;
};

/// Measures a sound file. The result gives the nth tenth of a second, on the clock that the file's leads to.
std::function<LevelBlock(std::size_t)> levelBlocksOf(const MediaFile& file, const Job& job);
inline constexpr Time levelBlockLength = 100ms;

} // namespace murmr::live
