#pragma once

#include "core/media/sound_track.h"
#include "core/media/timebase.h"

namespace murmr {

namespace ffmpeg {
class TempoFilter;
}

/// One person's sound for playback. It follows a timebase's speed and loop, and keeps its natural pitch. For
/// one thread at a time, and never the GUI thread.
class SoundStream {
public:
    explicit SoundStream(const std::vector<MediaFile>& files);
    ~SoundStream();
    SoundStream(const SoundStream&) = delete;
    SoundStream& operator=(const SoundStream&) = delete;

    /// The next sample read is the one to be heard at `instant`. The timebase must be moving.
    void follow(const Timebase& timebase, WallClock::time_point instant);
    /// Fills all of `samples`, in mono at playbackRate and within ±1.
    void read(std::span<float> samples);
    const std::optional<Problem>& failure() const { return m_track.failure(); }

private:
    void readAtOwnSpeed(std::span<float> samples);

    SoundTrack m_track;
    Timebase m_timebase;
    /// The track's next sample.
    std::int64_t m_position = 0;
    /// Null at the sound's own speed.
    std::unique_ptr<ffmpeg::TempoFilter> m_stretcher;
};

} // namespace murmr
