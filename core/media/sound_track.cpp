#include "core/media/sound_track.h"

namespace murmr {

SoundTrack::SoundTrack(const std::vector<MediaFile>& files) {
    for (const bool isVideo : {false, true}) {
        for (const MediaFile& file : files) {
            if (file.hasSound && file.hasPicture == isVideo) {
                m_takes.push_back({file});
            }
        }
    }
}

void SoundTrack::read(std::int64_t first, std::span<float> samples) {
    const Interval span{timeOf(first), timeOf(first + std::ssize(samples))};
    for (Take& take : m_takes) {
        if (take.hasFailed || take.file.span().clippedTo(span).isEmpty()) {
            continue;
        }
        try {
            readTake(take, span, samples);
            return;
        } catch (const InputError& error) {
            take.hasFailed = true;
            m_failure = error.problem();
        }
    }
    std::ranges::fill(samples, 0.0F);
}

void SoundTrack::readTake(Take& take, Interval span, std::span<float> samples) {
    if (!take.reader) {
        take.reader = std::make_unique<AudioReader>(take.file.path, playbackRate);
    }
    const std::int64_t first = sampleAt(take.file.clock.toOwn(span.start));
    const std::int64_t count = std::max<std::int64_t>(sampleAt(take.file.clock.toOwn(span.end)) - first, 1);
    const std::int64_t early = std::clamp<std::int64_t>(-first, 0, count);
    if (take.position != first + early) {
        take.reader->seek(timeOf(first + early));
    }
    m_own.assign(count, 0.0F);
    take.reader->read(std::span(m_own).subspan(early));
    take.position = first + count;

    // A clock that drifts gives a few samples more or fewer.
    const double stride = static_cast<double>(count) / static_cast<double>(samples.size());
    m_own.push_back(m_own.back());
    for (std::size_t sample = 0; sample < samples.size(); ++sample) {
        const double place = static_cast<double>(sample) * stride;
        const auto before = static_cast<std::size_t>(place);
        samples[sample] =
            std::lerp(m_own[before], m_own[before + 1], static_cast<float>(place - std::floor(place)));
    }
}

} // namespace murmr
