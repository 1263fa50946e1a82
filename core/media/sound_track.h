#pragma once

#include "core/media/audio_reader.h"
#include "core/recording/recording.h"

namespace murmr {

inline constexpr int playbackRate = 48'000;

/// One person's sound on the clock that their files' clocks lead to, in mono at playbackRate.
/// Where several files run, a sound file comes before a video, and one that can be read before one that
/// cannot.
class SoundTrack {
public:
    explicit SoundTrack(const std::vector<MediaFile>& files);

    /// Fills `samples` from sample number `first` on, with silence where there is no sound.
    void read(std::int64_t first, std::span<float> samples);
    /// Why a file that was needed is not heard.
    const std::optional<Problem>& failure() const { return m_failure; }

    static std::int64_t sampleAt(Time time) { return std::llrint(toSeconds(time) * playbackRate); }
    static Time timeOf(std::int64_t sample) {
        return fromSeconds(static_cast<double>(sample) / playbackRate);
    }

private:
    struct Take {
        MediaFile file;
        std::unique_ptr<AudioReader> reader;
        /// The reader's next sample.
        std::int64_t position = 0;
        bool hasFailed = false;
    };

    void readTake(Take& take, Interval span, std::span<float> samples);

    std::vector<Take> m_takes;
    std::vector<float> m_own;
    std::optional<Problem> m_failure;
};

} // namespace murmr
