#pragma once

#include "core/base/job.h"
#include "core/media/track.h"

#include <vector>

namespace murmr::ffmpeg {

/// When each frame of a video comes up, and where decoding can start. All in file time.
class FrameIndex {
public:
    /// Reads the track's packets to their end. Throws InputError where there is no frame.
    FrameIndex(Track& track, const Job& job);

    /// Rising, and never empty.
    const std::vector<Time>& times() const { return m_times; }
    Time end() const { return m_end; }

    /// The place in times() of the frame on show, or of the nearest one.
    std::size_t frameAt(Time time) const;
    /// The last key frame that comes up no later than `time`. Time::min() where there is none.
    Time keyFrameFor(Time time) const;
    /// Makes that key frame, or else the first packet, the track's next.
    void seekFor(Track& track, Time time) const;

private:
    std::vector<Time> m_times;
    std::vector<Time> m_keyFrames;
    Time m_end = Time::min();
};

} // namespace murmr::ffmpeg
