#include "core/media/sound_stream.h"

#include "core/media/tempo_filter.h"

#include <algorithm>
#include <array>

namespace murmr {
namespace {

constexpr std::int64_t soundBlock = playbackRate / 50;

} // namespace

SoundStream::SoundStream(const std::vector<MediaFile>& files) : m_track(files) {}

SoundStream::~SoundStream() = default;

void SoundStream::follow(const Timebase& timebase, WallClock::time_point instant) {
    m_timebase = timebase;
    m_position = SoundTrack::sampleAt(timebase.timeAt(instant));
    m_stretcher.reset();
    if (timebase.speed != 1) {
        m_stretcher = std::make_unique<ffmpeg::TempoFilter>(playbackRate, timebase.speed);
    }
}

void SoundStream::read(std::span<float> samples) {
    if (m_stretcher) {
        std::array<float, soundBlock> block{};
        while (m_stretcher->available() < samples.size()) {
            readAtOwnSpeed(block);
            m_stretcher->put(block);
        }
        m_stretcher->take(samples);
    } else {
        readAtOwnSpeed(samples);
    }
    std::ranges::transform(samples, samples.begin(),
                           [](float value) { return std::clamp(value, -1.0F, 1.0F); });
}

void SoundStream::readAtOwnSpeed(std::span<float> samples) {
    const std::int64_t end = SoundTrack::sampleAt(m_timebase.bounds.end);
    while (!samples.empty()) {
        if (m_timebase.loops && m_position >= end) {
            m_position = SoundTrack::sampleAt(m_timebase.bounds.start);
        }
        const auto count = std::min<std::int64_t>({std::ssize(samples), soundBlock, end - m_position});
        if (count <= 0) {
            std::ranges::fill(samples, 0.0F);
            return;
        }
        m_track.read(m_position, samples.first(count));
        m_position += count;
        samples = samples.subspan(count);
    }
}

} // namespace murmr
