#pragma once

#include "core/base/problem.h"
#include "core/media/ffmpeg.h"

#include <QFile>

namespace murmr::ffmpeg {

/// An open media file. FFmpeg gets its bytes and never its name, and may open nothing itself, so a playlist
/// cannot lead it to other files or to the network.
class InputFile {
public:
    /// Throws InputError where the file cannot be read as media.
    explicit InputFile(const QString& path);

    const AVFormatContext& format() const { return *m_format; }
    /// Null where there is no such track that can be decoded.
    AVStream* picture() const { return m_picture; }
    AVStream* sound() const { return m_sound; }
    bool isUnfinishedWav() const { return m_isUnfinishedWav; }

    Time fileTime(std::int64_t stamp, const AVStream& track) const {
        return toTime(stamp, track.time_base) - m_origin;
    }
    /// Where file time 0 lies among the container's time stamps.
    Time origin() const { return m_origin; }

    /// The next packet of the tracks that are not discarded. False at the end of what can be read.
    bool read(AVPacket& packet);
    /// Goes to a key frame at or before the file time, as far as the container can tell.
    bool seek(const AVStream& track, Time time);

    [[noreturn]] void refuse(const Phrase& what) const;

private:
    struct Close {
        void operator()(AVIOContext* bytes) const;
        void operator()(AVFormatContext* format) const { avformat_close_input(&format); }
    };

    void openContainer();
    void checkLimits() const;
    bool isWanted(const AVPacket& packet) const;
    AVStream* firstTrack(AVMediaType type) const;

    QFile m_file;
    bool m_isUnfinishedWav = false;
    std::unique_ptr<AVIOContext, Close> m_bytes;
    std::unique_ptr<AVFormatContext, Close> m_format;
    AVStream* m_picture = nullptr;
    AVStream* m_sound = nullptr;
    Time m_origin{};
    /// Read ahead on opening, and null once it is handed out.
    Owned<AVPacket> m_firstPacket;
};

/// When a packet is shown, or else decoded; AV_NOPTS_VALUE where neither is known.
inline std::int64_t stampOf(const AVPacket& packet) {
    return packet.pts != AV_NOPTS_VALUE ? packet.pts : packet.dts;
}

/// What an edit list cuts is decoded, since other frames depend on it, and never shown.
inline bool isShown(const AVPacket& packet) {
    return stampOf(packet) != AV_NOPTS_VALUE && (packet.flags & AV_PKT_FLAG_DISCARD) == 0;
}

} // namespace murmr::ffmpeg
