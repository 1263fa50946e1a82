#include "core/media/frame_index.h"

#include "core/base/text.h"

#include <algorithm>

namespace murmr::ffmpeg {
namespace {

/// Passes over packets up to the key frame. False where the track is already past it.
bool skipToKeyFrame(Track& track, Time keyFrame) {
    for (const AVPacket* packet = track.nextPacket(); packet != nullptr; packet = track.nextPacket()) {
        if ((packet->flags & AV_PKT_FLAG_KEY) != 0 && stampOf(*packet) != AV_NOPTS_VALUE) {
            if (const Time time = track.fileTime(stampOf(*packet)); time >= keyFrame) {
                return time == keyFrame;
            }
        }
        track.skipPacket();
    }
    return false;
}

} // namespace

FrameIndex::FrameIndex(Track& track, const Job& job) {
    for (; track.nextPacket() != nullptr; track.skipPacket()) {
        const AVPacket* packet = track.nextPacket();
        job.checkpoint();
        const std::int64_t stamp = stampOf(*packet);
        if (stamp == AV_NOPTS_VALUE) {
            continue;
        }
        if ((packet->flags & AV_PKT_FLAG_KEY) != 0) {
            m_keyFrames.push_back(track.fileTime(stamp));
        }
        if (isShown(*packet)) {
            m_times.push_back(track.fileTime(stamp));
            m_end = std::max(m_end, track.fileTime(av_sat_add64(stamp, packet->duration)));
        }
    }
    if (m_times.empty()) {
        track.refuse(Text::phrase("The video has no frame with a time stamp."));
    }
    std::ranges::sort(m_keyFrames);
    std::ranges::sort(m_times);
    m_times.erase(std::ranges::unique(m_times).begin(), m_times.end());
    if (m_end <= m_times.back()) {
        m_end = m_times.back() + (m_times.size() > 1 ? m_times.back() - m_times[m_times.size() - 2] : 1us);
    }
}

std::size_t FrameIndex::frameAt(Time time) const {
    return std::upper_bound(m_times.begin() + 1, m_times.end(), time) - m_times.begin() - 1;
}

Time FrameIndex::keyFrameFor(Time time) const {
    const auto after = std::ranges::upper_bound(m_keyFrames, time);
    return after == m_keyFrames.begin() ? Time::min() : *std::prev(after);
}

void FrameIndex::seekFor(Track& track, Time time) const {
    const Time keyFrame = keyFrameFor(time);
    if (keyFrame == Time::min()) {
        track.rewind();
        return;
    }
    // Some containers seek by decoding time, or only roughly, so the seek is retried from further back.
    for (const Time runUp : {0s, 1s, 10s}) {
        track.seek(keyFrame - runUp);
        if (skipToKeyFrame(track, keyFrame)) {
            return;
        }
    }
    track.rewind();
    skipToKeyFrame(track, keyFrame);
}

} // namespace murmr::ffmpeg
