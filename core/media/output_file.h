#pragma once

#include "core/media/ffmpeg.h"

namespace murmr::ffmpeg {

/// A container that is being written. Every failure is an InputError that names the file.
class OutputFile {
public:
    OutputFile(QString path, const char* container);

    Owned<AVCodecContext> newEncoder(const AVCodec* codec) const;
    /// Opens an encoder that is set up, and returns its track. All tracks come before start().
    AVStream& addTrack(AVCodecContext& encoder);
    void start();
    /// A null frame drains the encoder. `duration` is for packets that come without one.
    void encode(AVCodecContext& encoder, const AVStream& track, const AVFrame* frame, Time duration = {});
    void finish();

    void check(int result) const;

private:
    struct Close {
        void operator()(AVFormatContext* format) const;
    };

    QString m_path;
    std::unique_ptr<AVFormatContext, Close> m_format;
    Owned<AVPacket> m_packet = newPacket();
};

} // namespace murmr::ffmpeg
