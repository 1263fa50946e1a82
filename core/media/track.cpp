#include "core/media/track.h"

#include "core/base/text.h"

namespace murmr::ffmpeg {

Track::Track(QString path, AVMediaType type) : m_path(std::move(path)), m_type(type) {
    rewind();
}

void Track::rewind() {
    // Until the file is open again, the track is at its end.
    m_codec.reset();
    m_hasPacket = false;
    m_file.emplace(m_path);
    const bool isPicture = m_type == AVMEDIA_TYPE_VIDEO;
    m_stream = isPicture ? m_file->picture() : m_file->sound();
    if (m_stream == nullptr) {
        refuse(isPicture ? Text::phrase("The file has no picture.") : Text::phrase("The file has no sound."));
    }
    if (AVStream* other = isPicture ? m_file->sound() : m_file->picture()) {
        other->discard = AVDISCARD_ALL;
    }

    const AVCodec* decoder = avcodec_find_decoder(m_stream->codecpar->codec_id);
    Owned<AVCodecContext> codec(allocated(avcodec_alloc_context3(decoder)));
    int result = avcodec_parameters_to_context(codec.get(), m_stream->codecpar);
    codec->pkt_timebase = m_stream->time_base;
    codec->max_pixels = mostPixels;
    result = result < 0 ? result : avcodec_open2(codec.get(), decoder, nullptr);
    if (result < 0) {
        refuse(Text::phrase("The file cannot be decoded (%1).").arg(errorText(result)));
    }
    m_codec = std::move(codec);
}

void Track::seek(Time time) {
    if (!m_codec || !m_file->seek(*m_stream, time)) {
        rewind();
    }
    m_hasPacket = false;
    avcodec_flush_buffers(m_codec.get());
}

const AVPacket* Track::nextPacket() {
    m_hasPacket = m_hasPacket || (m_codec && m_file->read(*m_packet));
    return m_hasPacket ? m_packet.get() : nullptr;
}

bool Track::decode(AVFrame& frame, Time firstWanted) {
    m_followsDamage = false;
    // A decoder holds few frames, so this many rounds without a packet mean that it is stuck.
    constexpr int mostRoundsAtEnd = 64;
    for (int roundsAtEnd = 0; m_codec && roundsAtEnd < mostRoundsAtEnd;) {
        const int received = avcodec_receive_frame(m_codec.get(), &frame);
        if (received >= 0 || received == AVERROR_EOF) {
            return received >= 0;
        }
        // A null packet asks for the frames that are held back.
        const AVPacket* packet = nextPacket();
        roundsAtEnd += packet == nullptr ? 1 : 0;
        const bool isUnwanted =
            packet != nullptr && packet->pts != AV_NOPTS_VALUE && fileTime(packet->pts) < firstWanted;
        m_codec->skip_frame = isUnwanted ? AVDISCARD_NONREF : AVDISCARD_DEFAULT;
        // An empty packet would also drain the decoder, so it is not sent.
        const int sent =
            packet != nullptr && packet->size == 0 ? 0 : avcodec_send_packet(m_codec.get(), packet);
        m_hasPacket = m_hasPacket && sent == AVERROR(EAGAIN);
        m_followsDamage = m_followsDamage || received != AVERROR(EAGAIN) || sent < 0;
    }
    return false;
}

} // namespace murmr::ffmpeg
