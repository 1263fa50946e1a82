#include "core/media/audio_reader.h"

#include "core/media/mono_resampler.h"
#include "core/media/track.h"
#include "core/recording/recording.h"

#include <algorithm>

namespace murmr {
namespace {

/// Time stamps jitter, so sound within this distance of its stamp is played without a gap or a cut.
constexpr Time stampTolerance = 30ms;
/// A larger jump means that the stamps have restarted, so the sound continues without a break.
constexpr Time longestOverlap = 1s;
constexpr Time longestDropout = 1h;

} // namespace

class AudioReader::Decoding {
public:
    Decoding(const QString& path, int rate)
        : m_track(path, AVMEDIA_TYPE_AUDIO), m_sampleLength{1, rate}, m_resampler(rate) {}

    std::size_t read(std::span<float> samples) {
        const std::int64_t first = m_position;
        // A few packets with damaged stamps could stand for years of silence.
        const std::int64_t end =
            std::min(first + std::ssize(samples), ffmpeg::toStamp(longestSession, m_sampleLength));
        while (m_position < end && (m_position < blockEnd() || decodeBlock())) {
            const auto target = samples.begin() + (m_position - first);
            const bool isInGap = m_position < m_blockStart;
            const std::int64_t count =
                std::max<std::int64_t>(std::min(end, isInGap ? m_blockStart : blockEnd()) - m_position, 0);
            if (isInGap) {
                std::fill_n(target, count, 0.0F);
            } else if (count > 0) {
                // Damaged floating-point sound can hold anything.
                const auto source = m_block.begin() + (m_position - m_blockStart);
                std::transform(source, source + count, target,
                               [](float value) { return std::abs(value) < 1e6F ? value : 0.0F; });
            }
            m_position += count;
        }
        return m_position - first;
    }

    void seek(Time time) {
        m_position = ffmpeg::toStamp(time, m_sampleLength);
        // Decoders need pre-roll, and in some containers a seek lands after its target.
        for (const Time runUp : {500ms, 10'000ms}) {
            if (time > runUp) {
                m_track.seek(time - runUp);
                forgetSound();
                if (decodeBlock() && m_blockStart <= m_position) {
                    return;
                }
            }
        }
        m_track.rewind();
        forgetSound();
    }

private:
    std::int64_t blockEnd() const { return m_blockStart + std::ssize(m_block); }

    void forgetSound() {
        m_resampler.drain(m_block);
        m_block.clear();
        m_blockStart = 0;
        m_stampShift = {};
        m_isPlaced = false;
    }

    bool decodeBlock() {
        m_blockStart = blockEnd();
        m_block.clear();
        if (!m_track.decode(*m_frame)) {
            m_resampler.drain(m_block);
            return !m_block.empty();
        }
        if (m_frame->best_effort_timestamp != AV_NOPTS_VALUE) {
            placeBlock(m_track.fileTime(m_frame->best_effort_timestamp));
        }
        m_resampler.convert(*m_frame, m_block);
        return true;
    }

    void placeBlock(Time stamped) {
        const Time expected = ffmpeg::toTime(m_blockStart + m_resampler.heldBack(), m_sampleLength);
        const Time jump = stamped + m_stampShift - expected;
        if (m_isPlaced && (jump < -longestOverlap || jump > longestDropout)) {
            m_stampShift -= jump;
        } else if (!m_isPlaced || m_track.followsDamage() || std::chrono::abs(jump) > stampTolerance) {
            m_blockStart += ffmpeg::toStamp(jump, m_sampleLength);
        }
        m_isPlaced = true;
    }

    ffmpeg::Track m_track;
    AVRational m_sampleLength;
    ffmpeg::MonoResampler m_resampler;
    ffmpeg::Owned<AVFrame> m_frame = ffmpeg::newFrame();
    /// The sound last decoded. Its start and the reader's position count samples of file time.
    std::vector<float> m_block;
    std::int64_t m_blockStart = 0;
    std::int64_t m_position = 0;
    Time m_stampShift{};
    bool m_isPlaced = false;
};

AudioReader::AudioReader(const QString& path, int rate)
    : m_decoding(std::make_unique<Decoding>(path, rate)) {}

AudioReader::~AudioReader() = default;

std::size_t AudioReader::read(std::span<float> samples) {
    return m_decoding->read(samples);
}

void AudioReader::seek(Time time) {
    m_decoding->seek(time);
}

} // namespace murmr
