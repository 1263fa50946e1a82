#pragma once

#include "core/media/course.h"
#include "core/media/sound_track.h"

namespace murmr {

namespace ffmpeg {
class TempoFilter;
}

/// What a loudspeaker plays of one person along a course: at its speed but at natural pitch, and around its
/// loop. For one thread at a time, and never the interface's.
class SoundStream {
public:
    explicit SoundStream(const std::vector<MediaFile>& files);
    ~SoundStream();
    SoundStream(const SoundStream&) = delete;
    SoundStream& operator=(const SoundStream&) = delete;

    /// The next sample read is the one to be heard at `moment`. The course must be moving.
    void follow(const Course& course, WallClock::time_point moment);
    /// Fills all of `samples`, in mono at playbackRate and within ±1.
    void read(std::span<float> samples);
    const std::optional<Note>& failure() const { return m_track.failure(); }

private:
    void readAtOwnSpeed(std::span<float> samples);

    SoundTrack m_track;
    Course m_course;
    /// The track's next sample.
    std::int64_t m_position = 0;
    /// Null at the sound's own speed.
    std::unique_ptr<ffmpeg::TempoFilter> m_stretcher;
};

} // namespace murmr
