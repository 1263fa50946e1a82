#include "core/media/output_file.h"

#include "core/base/problem.h"
#include "core/base/text.h"

namespace murmr::ffmpeg {

void OutputFile::Close::operator()(AVFormatContext* format) const {
    avio_closep(&format->pb);
    avformat_free_context(format);
}

OutputFile::OutputFile(QString path, const char* container) : m_path(std::move(path)) {
    silenceLog();
    AVFormatContext* format = nullptr;
    check(avformat_alloc_output_context2(&format, nullptr, container, nullptr));
    m_format.reset(format);
    // The prefix keeps a colon in the path from naming another protocol.
    check(avio_open(&format->pb, ("file:" + m_path).toUtf8().constData(), AVIO_FLAG_WRITE));
}

Owned<AVCodecContext> OutputFile::newEncoder(const AVCodec* codec) const {
    check(codec != nullptr ? 0 : AVERROR_ENCODER_NOT_FOUND);
    Owned<AVCodecContext> encoder(allocated(avcodec_alloc_context3(codec)));
    // Files are written side by side on the program's own threads.
    encoder->thread_count = 1;
    if ((m_format->oformat->flags & AVFMT_GLOBALHEADER) != 0) {
        encoder->flags |= AV_CODEC_FLAG_GLOBAL_HEADER;
    }
    return encoder;
}

AVStream& OutputFile::addTrack(AVCodecContext& encoder) {
    check(avcodec_open2(&encoder, nullptr, nullptr));
    AVStream& track = *allocated(avformat_new_stream(m_format.get(), nullptr));
    check(avcodec_parameters_from_context(track.codecpar, &encoder));
    track.time_base = encoder.time_base;
    return track;
}

void OutputFile::start() {
    check(avformat_write_header(m_format.get(), nullptr));
}

void OutputFile::encode(AVCodecContext& encoder, const AVStream& track, const AVFrame* frame, Time duration) {
    check(avcodec_send_frame(&encoder, frame));
    int result = 0;
    while ((result = avcodec_receive_packet(&encoder, m_packet.get())) >= 0) {
        av_packet_rescale_ts(m_packet.get(), encoder.time_base, track.time_base);
        m_packet->stream_index = track.index;
        if (m_packet->duration == 0) {
            m_packet->duration = toStamp(duration, track.time_base);
        }
        check(av_interleaved_write_frame(m_format.get(), m_packet.get()));
    }
    check(result == AVERROR(EAGAIN) || result == AVERROR_EOF ? 0 : result);
}

void OutputFile::finish() {
    check(av_write_trailer(m_format.get()));
    check(avio_closep(&m_format->pb));
}

void OutputFile::check(int result) const {
    if (result < 0) {
        throw InputError({Text::tr("The file cannot be written (%1).").arg(errorText(result)),
                          Text::tr("Check that the disk has room, and that you may write there."), m_path});
    }
}

} // namespace murmr::ffmpeg
