#include "core/media/input_file.h"

#include "core/base/text.h"
#include "core/media/wav_header.h"

#include <QFileInfo>

#include <span>
#include <vector>

namespace murmr::ffmpeg {
namespace {

/// Containers that hold their own sound and picture. Playlists, scripts and stream descriptions name other
/// files and addresses, and not every version of FFmpeg asks before it opens those.
constexpr const char* selfContainedFormats =
    "aac,ac3,act,aiff,amr,amrnb,amrwb,ape,apng,asf,au,avi,avr,caf,cine,codec2,dhav,dsf,dss,dts,dtshd,dv,"
    "eac3,epaf,flac,flv,gif,gsm,gxf,h264,hevc,iff,ifv,ilbc,ircam,ivf,ivr,live_flv,loas,luodat,lxf,m4v,"
    "matroska,mlp,mmf,mov,mp3,mpc,mpc8,mpeg,mpegts,mpegvideo,mxf,nistsphere,nsp,nsv,nut,nuv,ogg,oma,pvf,qcp,"
    "r3d,rm,shn,sox,spdif,swf,tak,truehd,tta,voc,vqf,w64,wav,wsd,wtv,wv,xwma,yuv4mpegpipe";

int readBytes(void* file, std::uint8_t* bytes, int size) {
    const qint64 count = static_cast<QFile*>(file)->read(reinterpret_cast<char*>(bytes), size);
    if (count < 0) {
        return AVERROR(EIO);
    }
    return count == 0 ? AVERROR_EOF : static_cast<int>(count);
}

std::int64_t seekBytes(void* opaque, std::int64_t offset, int whence) {
    QFile& file = *static_cast<QFile*>(opaque);
    switch (whence & ~AVSEEK_FORCE) {
    case AVSEEK_SIZE:
        return file.size();
    case SEEK_CUR:
        offset += file.pos();
        break;
    case SEEK_END:
        offset += file.size();
        break;
    default:
        break;
    }
    return offset >= 0 && file.seek(offset) ? offset : AVERROR(EIO);
}

int openNothing(AVFormatContext* /*format*/, AVIOContext** /*bytes*/, const char* /*url*/, int /*flags*/,
                AVDictionary** /*options*/) {
    return AVERROR(EPERM);
}

/// Decodes a little of each track. A failure leaves those that it could not make out without a size or a
/// rate.
void describeTracks(AVFormatContext& format) {
    std::vector<AVDictionary*> options(format.nb_streams);
    for (AVDictionary*& ofTrack : options) {
        av_dict_set_int(&ofTrack, "max_pixels", mostPixels, 0);
    }
    avformat_find_stream_info(&format, options.data());
    for (AVDictionary*& ofTrack : options) {
        av_dict_free(&ofTrack);
    }
}

} // namespace

void InputFile::Close::operator()(AVIOContext* bytes) const {
    av_free(bytes->buffer);
    avio_context_free(&bytes);
}

InputFile::InputFile(const QString& path) : m_file(path) {
    silenceLog();
    if (!QFileInfo(path).isFile() || !m_file.open(QIODevice::ReadOnly | QIODevice::Unbuffered)) {
        throw InputError({Text::phrase("The file cannot be opened."),
                          Text::phrase("Check that it is still there, and that you may read it."), path});
    }
    m_isUnfinishedWav = hasUnfinishedWavHeader(m_file);
    m_file.seek(0);
    openContainer();

    m_picture = firstTrack(AVMEDIA_TYPE_VIDEO);
    m_sound = firstTrack(AVMEDIA_TYPE_AUDIO);
    checkLimits();
    std::optional<Time> earliest;
    for (AVStream* track : std::span(m_format->streams, m_format->nb_streams)) {
        if (track != m_picture && track != m_sound) {
            track->discard = AVDISCARD_ALL;
        } else if (track->start_time != AV_NOPTS_VALUE) {
            earliest = std::min(earliest.value_or(Time::max()), toTime(track->start_time, track->time_base));
        }
    }
    m_origin = earliest.value_or(Time{});

    // Where frames are sparse, FFmpeg takes the sound's start for the picture's.
    if (Owned<AVPacket> first = newPacket(); read(*first)) {
        if (m_format->streams[first->stream_index] == m_picture && isShown(*first)) {
            m_origin = std::min(m_origin, toTime(stampOf(*first), m_picture->time_base));
        }
        m_firstPacket = std::move(first);
    }
}

void InputFile::openContainer() {
    constexpr int bufferSize = 1 << 16;
    auto* buffer = static_cast<std::uint8_t*>(allocated(av_malloc(bufferSize)));
    m_bytes.reset(
        allocated(avio_alloc_context(buffer, bufferSize, 0, &m_file, readBytes, nullptr, seekBytes)));

    AVFormatContext* format = allocated(avformat_alloc_context());
    format->pb = m_bytes.get();
    format->io_open = openNothing;
    AVDictionary* options = nullptr;
    av_dict_set(&options, "format_whitelist", selfContainedFormats, 0);
    // Some demuxers open files without io_open. There is no protocol of this name.
    av_dict_set(&options, "protocol_whitelist", "none", 0);
    av_dict_set_int(&options, "ignore_length", m_isUnfinishedWav ? 1 : 0, 0);
    const int result = avformat_open_input(&format, "", nullptr, &options);
    av_dict_free(&options);
    if (result < 0) {
        refuse(Text::phrase("The file cannot be read as sound or video (%1).").arg(errorText(result)));
    }
    m_format.reset(format);
    // A program stream stamps only the first frame in each of its packs.
    format->flags |= std::string_view(format->iformat->name) == "mpeg" ? AVFMT_FLAG_GENPTS : 0;
    describeTracks(*format);
}

AVStream* InputFile::firstTrack(AVMediaType type) const {
    for (AVStream* track : std::span(m_format->streams, m_format->nb_streams)) {
        const AVCodecParameters& codec = *track->codecpar;
        const bool isDescribed = type == AVMEDIA_TYPE_VIDEO
                                     ? codec.width > 0 && codec.height > 0
                                     : codec.sample_rate > 0 && codec.ch_layout.nb_channels > 0;
        const bool isCoverArt = (track->disposition & AV_DISPOSITION_ATTACHED_PIC) != 0;
        if (codec.codec_type == type && isDescribed && !isCoverArt &&
            avcodec_find_decoder(codec.codec_id) != nullptr) {
            return track;
        }
    }
    return nullptr;
}

void InputFile::checkLimits() const {
    if (const AVCodecParameters* codec = m_picture != nullptr ? m_picture->codecpar : nullptr;
        codec != nullptr && std::int64_t{codec->width} * codec->height > mostPixels) {
        refuse(Text::phrase("The picture has more than the limit of %L1 pixels.")
                   .arg(Phrase::number(mostPixels)));
    }
    if (m_sound != nullptr &&
        !isUsableSound(m_sound->codecpar->sample_rate, m_sound->codecpar->ch_layout.nb_channels)) {
        refuse(Text::phrase("The sound is past the limit of %1 channels, or of %L2 to %L3 samples a second.")
                   .arg(mostChannels)
                   .arg(Phrase::number(lowestSampleRate))
                   .arg(Phrase::number(highestSampleRate)));
    }
}

bool InputFile::isWanted(const AVPacket& packet) const {
    const AVStream* track = m_format->streams[packet.stream_index];
    return (track == m_picture || track == m_sound) && track->discard != AVDISCARD_ALL;
}

bool InputFile::read(AVPacket& packet) {
    if (const Owned<AVPacket> first = std::move(m_firstPacket); first && isWanted(*first)) {
        av_packet_unref(&packet);
        av_packet_move_ref(&packet, first.get());
        return true;
    }
    // Many demuxers find their way again after a damaged stretch.
    constexpr int mostFailures = 100;
    for (int failures = 0; failures < mostFailures;) {
        av_packet_unref(&packet);
        const int result = av_read_frame(m_format.get(), &packet);
        if (result == AVERROR_EOF) {
            break;
        }
        if (result < 0) {
            ++failures;
        } else if (isWanted(packet)) {
            return true;
        }
    }
    return false;
}

bool InputFile::seek(const AVStream& track, Time time) {
    m_firstPacket.reset();
    return av_seek_frame(m_format.get(), track.index, toStamp(time + m_origin, track.time_base),
                         AVSEEK_FLAG_BACKWARD) >= 0;
}

void InputFile::refuse(const Phrase& what) const {
    throw InputError({what, Text::phrase("Copy it from the device again, or convert it to MP4 or WAV."),
                      m_file.fileName()});
}

} // namespace murmr::ffmpeg
