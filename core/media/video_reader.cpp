#include "core/media/video_reader.h"

#include "core/media/frame_index.h"
#include "core/media/picture_converter.h"

namespace murmr {

class VideoReader::Decoding {
public:
    Decoding(const QString& path, const Job& job)
        : m_track(path, AVMEDIA_TYPE_VIDEO), m_index(m_track, job), m_converter(m_track.stream()) {}

    const ffmpeg::FrameIndex& index() const { return m_index; }
    QSize size() const { return m_converter.size(); }

    VideoFrame frameAt(Time time, QSize bounds) {
        const Time wanted = m_index.times()[m_index.frameAt(time)];
        if (wanted != m_wanted || bounds != m_bounds) {
            decodeUpTo(wanted);
            m_bounds = bounds;
            m_image = m_frame->width > 0 ? m_converter.convert(*m_frame, bounds) : QImage();
        }
        return {m_image, wanted, m_isDamaged || m_image.isNull()};
    }

private:
    void decodeUpTo(Time wanted) {
        const bool isJustAhead = wanted >= m_wanted && m_index.frameAt(m_index.keyFrameFor(wanted)) <=
                                                           m_index.frameAt(m_reached) + 1;
        if (!isJustAhead) {
            m_index.seekFor(m_track, wanted);
            m_reached = Time::min();
            m_isDamaged = false;
        }
        m_wanted = wanted;
        while (m_reached < wanted && m_track.decode(*m_incoming, wanted)) {
            std::swap(m_frame, m_incoming);
            const std::int64_t stamp = m_frame->best_effort_timestamp;
            m_reached = stamp != AV_NOPTS_VALUE ? m_track.fileTime(stamp) : wanted;
            // Damage lasts until a frame that depends on no other.
            m_isDamaged = m_track.followsDamage() || m_frame->decode_error_flags != 0 ||
                          (m_isDamaged && m_frame->pict_type != AV_PICTURE_TYPE_I);
        }
    }

    ffmpeg::Track m_track;
    ffmpeg::FrameIndex m_index;
    ffmpeg::PictureConverter m_converter;
    ffmpeg::Owned<AVFrame> m_frame = ffmpeg::newFrame();
    ffmpeg::Owned<AVFrame> m_incoming = ffmpeg::newFrame();
    /// The frame last asked for, and the one last decoded. They differ only in a damaged stretch.
    Time m_wanted = Time::max();
    Time m_reached = Time::min();
    bool m_isDamaged = false;
    QSize m_bounds;
    QImage m_image;
};

VideoReader::VideoReader(const QString& path, const Job& job)
    : m_decoding(std::make_unique<Decoding>(path, job)) {}

VideoReader::~VideoReader() = default;

QSize VideoReader::size() const {
    return m_decoding->size();
}

Interval VideoReader::span() const {
    return {m_decoding->index().times().front(), m_decoding->index().end()};
}

VideoFrame VideoReader::frameAt(Time time, QSize bounds) {
    return m_decoding->frameAt(time, bounds);
}

const std::vector<Time>& VideoReader::frameTimes() const {
    return m_decoding->index().times();
}

} // namespace murmr
