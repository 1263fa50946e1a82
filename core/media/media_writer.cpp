#include "core/media/media_writer.h"

#include "core/media/output_file.h"

#include <algorithm>
#include <array>
#include <utility>

namespace murmr::ffmpeg {

class PictureEncoder {
public:
    PictureEncoder(OutputFile& file, QSize size, bool isCompact) : m_file(file) {
        // Builds of FFmpeg under the LGPL lack x264.
        const AVCodec* x264 = avcodec_find_encoder_by_name("libx264");
        m_codec = file.newEncoder(x264 != nullptr ? x264 : avcodec_find_encoder(AV_CODEC_ID_MPEG4));
        m_codec->width = m_frame->width = size.width();
        m_codec->height = m_frame->height = size.height();
        m_frame->format = m_codec->pix_fmt = AV_PIX_FMT_YUV420P;
        m_codec->colorspace = AVCOL_SPC_SMPTE170M;
        m_codec->time_base = {1, 60'000};
        m_codec->framerate = {30, 1};
        m_codec->gop_size = 100;
        if (x264 != nullptr) {
            file.check(av_opt_set(m_codec->priv_data, "preset", isCompact ? "superfast" : "ultrafast", 0));
            file.check(av_opt_set(m_codec->priv_data, "tune", "zerolatency", 0));
            file.check(av_opt_set_from_string(m_codec->priv_data, isCompact ? "crf=26" : "qp=24", nullptr,
                                              "=", ":"));
            m_codec->rc_max_rate = m_codec->rc_buffer_size = isCompact ? 14'000 * m_codec->framerate.num : 0;
        } else {
            m_codec->qmin = m_codec->qmax = isCompact ? 12 : 4;
        }
        m_track = &file.addTrack(*m_codec);
        file.check(av_frame_get_buffer(m_frame.get(), 0));
        m_scaler.reset(allocated(sws_getContext(size.width(), size.height(), AV_PIX_FMT_RGB32, size.width(),
                                                size.height(), AV_PIX_FMT_YUV420P, SWS_POINT, nullptr,
                                                nullptr, nullptr)));
    }

    void add(const QImage& image, Interval span) {
        const bool fits =
            image.format() == QImage::Format_RGB32 && image.size() == QSize(m_frame->width, m_frame->height);
        m_file.check(fits ? av_frame_make_writable(m_frame.get()) : AVERROR(EINVAL));
        const std::array<const std::uint8_t*, 4> planes{image.constBits()};
        const std::array<int, 4> strides{static_cast<int>(image.bytesPerLine())};
        m_file.check(sws_scale(m_scaler.get(), planes.data(), strides.data(), 0, image.height(),
                               m_frame->data, m_frame->linesize));
        m_frame->pts = toStamp(span.start, m_codec->time_base);
        m_file.encode(*m_codec, *m_track, m_frame.get(), span.length());
    }

    void finish() { m_file.encode(*m_codec, *m_track, nullptr); }

private:
    OutputFile& m_file;
    Owned<AVCodecContext> m_codec;
    const AVStream* m_track = nullptr;
    Owned<AVFrame> m_frame = newFrame();
    Owned<SwsContext> m_scaler;
};

class SoundEncoder {
public:
    SoundEncoder(OutputFile& file, int rate, bool isWav, bool isCompact)
        : m_file(file),
          m_codec(file.newEncoder(avcodec_find_encoder(isWav ? AV_CODEC_ID_PCM_S16LE : AV_CODEC_ID_AAC))) {
        m_codec->sample_rate = m_frame->sample_rate = rate;
        m_frame->format = m_codec->sample_fmt = isWav ? AV_SAMPLE_FMT_S16 : AV_SAMPLE_FMT_FLTP;
        av_channel_layout_default(&m_codec->ch_layout, 1);
        av_channel_layout_default(&m_frame->ch_layout, 1);
        m_codec->time_base = {1, rate};
        if (!isWav) {
            m_codec->bit_rate = isCompact ? rate : 3 * rate / 2;
            file.check(av_opt_set_from_string(m_codec->priv_data, "aac_coder=fast:aac_tns=0:aac_pns=0",
                                              nullptr, "=", ":"));
        }
        m_track = &file.addTrack(*m_codec);
        m_frame->nb_samples = isWav ? 4096 : m_codec->frame_size;
        m_frame->pts = 0;
        file.check(av_frame_get_buffer(m_frame.get(), 0));
    }

    void add(std::span<const float> samples) {
        while (!samples.empty()) {
            m_file.check(av_frame_make_writable(m_frame.get()));
            const auto part =
                samples.first(std::min<std::size_t>(samples.size(), m_frame->nb_samples - m_filled));
            if (m_frame->format == AV_SAMPLE_FMT_S16) {
                std::ranges::transform(
                    part, reinterpret_cast<std::int16_t*>(m_frame->data[0]) + m_filled, [](float value) {
                        return static_cast<std::int16_t>(qRound(std::clamp(value, -1.0F, 1.0F) * 32767));
                    });
            } else {
                std::ranges::copy(part, reinterpret_cast<float*>(m_frame->data[0]) + m_filled);
            }
            m_filled += static_cast<int>(part.size());
            samples = samples.subspan(part.size());
            if (m_filled == m_frame->nb_samples) {
                encodeFilled();
            }
        }
    }

    void finish() {
        if (m_filled > 0) {
            encodeFilled();
        }
        m_file.encode(*m_codec, *m_track, nullptr);
    }

private:
    void encodeFilled() {
        m_frame->nb_samples = m_filled;
        m_file.encode(*m_codec, *m_track, m_frame.get());
        m_frame->pts += std::exchange(m_filled, 0);
    }

    OutputFile& m_file;
    Owned<AVCodecContext> m_codec;
    const AVStream* m_track = nullptr;
    Owned<AVFrame> m_frame = newFrame();
    int m_filled = 0;
};

} // namespace murmr::ffmpeg

namespace murmr {
namespace {

bool isWavPath(const QString& path) {
    return path.endsWith(".wav", Qt::CaseInsensitive);
}

} // namespace

class MediaWriter::Encoding {
public:
    explicit Encoding(const QString& path) : file(path, isWavPath(path) ? "wav" : "mp4") {}

    ffmpeg::OutputFile file;
    std::optional<ffmpeg::PictureEncoder> picture;
    std::optional<ffmpeg::SoundEncoder> sound;
};

MediaWriter::MediaWriter(const QString& path, const MediaFormat& format)
    : m_encoding(std::make_unique<Encoding>(path)) {
    if (format.pictureSize) {
        m_encoding->picture.emplace(m_encoding->file, *format.pictureSize, format.isCompact);
    }
    if (format.sampleRate) {
        m_encoding->sound.emplace(m_encoding->file, *format.sampleRate, isWavPath(path), format.isCompact);
    }
    m_encoding->file.start();
}

MediaWriter::~MediaWriter() = default;

void MediaWriter::addFrame(const QImage& image, Interval span) {
    m_encoding->picture.value().add(image, span);
}

void MediaWriter::addSound(std::span<const float> samples) {
    m_encoding->sound.value().add(samples);
}

void MediaWriter::finish() {
    if (m_encoding->picture) {
        m_encoding->picture->finish();
    }
    if (m_encoding->sound) {
        m_encoding->sound->finish();
    }
    m_encoding->file.finish();
}

} // namespace murmr
