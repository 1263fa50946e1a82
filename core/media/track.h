#pragma once

#include "core/media/input_file.h"

#include <optional>

namespace murmr::ffmpeg {

/// A file's picture or sound, as packets and as decoded frames.
class Track {
public:
    /// Throws InputError where the file has no track of this type.
    Track(QString path, AVMediaType type);

    AVStream& stream() const { return *m_stream; }
    Time fileTime(std::int64_t stamp) const { return m_file->fileTime(stamp, *m_stream); }
    [[noreturn]] void refuse(const Phrase& what) const { m_file->refuse(what); }

    /// The packet that is next to be decoded. Null at the end.
    const AVPacket* nextPacket();
    void skipPacket() { m_hasPacket = false; }

    /// False at the end. Damaged packets are passed over, and so are frames before `firstWanted` on which no
    /// other frame depends.
    bool decode(AVFrame& frame, Time firstWanted = Time::min());
    /// Whether damaged packets came just before the frame that was last decoded.
    bool followsDamage() const { return m_followsDamage; }

    /// Goes near a file time. Containers may land after it, so the caller checks.
    void seek(Time time);
    /// Goes to the very first packet, which seeking cannot promise.
    void rewind();

private:
    QString m_path;
    AVMediaType m_type;
    std::optional<InputFile> m_file;
    AVStream* m_stream = nullptr;
    Owned<AVCodecContext> m_codec;
    Owned<AVPacket> m_packet = newPacket();
    bool m_hasPacket = false;
    bool m_followsDamage = false;
};

} // namespace murmr::ffmpeg
