#include "core/live/microphone.h"

#include "core/audio/speech_detection.h"
#include "core/live/line.h"

namespace murmr::live {
namespace {

/// Blocks that miss each other by no more frames than this are one stream, stamped with some jitter.
constexpr int stampJitter = 3;

audio::Levels levelsIn(const QJsonValue& frame) {
    const QJsonArray bands = frame.toArray();
    audio::Bands power;
    for (int band = 0; band < audio::bandCount; ++band) {
        const double decibels = (bands.size() == audio::bandCount ? bands[band] : frame).toDouble(unknown);
        if (!isKnown(decibels)) {
            refuseField("db");
        }
        power[band] = audio::toPower(static_cast<float>(std::clamp(decibels, -200.0, 100.0)));
    }
    return audio::levelsOfPower(bands.isEmpty() ? audio::Bands(power / audio::bandCount) : power);
}

} // namespace

Interval Microphone::add(Time start, const QJsonArray& decibels) {
    std::vector<audio::Levels> frames;
    std::ranges::transform(decibels, std::back_inserter(frames), levelsIn);
    int first = audio::nearestFrame(start);
    if (m_frames.empty()) {
        m_firstFrame = std::max(first, 0);
    } else if (std::abs(first - endFrame()) <= stampJitter) {
        first = endFrame();
    } else if (first > endFrame()) {
        // Fills a gap with the quietest recent frame, since pure silence would be mistaken for the noise
        // floor.
        const auto recent =
            m_frames.end() - std::min<std::ptrdiff_t>(std::ssize(m_frames), 5 * audio::frameRate);
        const audio::Levels quiet = *std::ranges::min_element(
            recent, m_frames.end(), {}, [](const audio::Levels& levels) { return std::ranges::max(levels); });
        m_frames.resize(first - m_firstFrame, quiet);
    }
    const int from = endFrame();
    m_frames.insert(m_frames.end(),
                    frames.begin() + std::min<std::ptrdiff_t>(from - first, std::ssize(frames)),
                    frames.end());
    const Interval span{audio::timeOfFrame(from), audio::timeOfFrame(endFrame())};
    m_heard.append(span);
    return span;
}

std::vector<IntervalSet> Microphone::speechIn(const std::vector<const Microphone*>& microphones,
                                              Interval span) {
    const int origin = audio::nearestFrame(span.start);
    std::deque<audio::BandLevels> levels;
    std::vector<audio::Channel> channels;
    std::vector<std::size_t> owners;
    for (std::size_t index = 0; index < microphones.size(); ++index) {
        const Microphone& microphone = *microphones[index];
        const int first = std::max(origin, microphone.m_firstFrame);
        const int end = std::min(audio::nearestFrame(span.end), microphone.endFrame());
        if (first < end) {
            const auto frames = microphone.m_frames.begin() + (first - microphone.m_firstFrame);
            levels.emplace_back(std::vector<audio::Levels>(frames, frames + (end - first)));
            channels.emplace_back(levels.back(), Clock{audio::timeOfFrame(first - origin)});
            owners.push_back(index);
        }
    }
    std::vector<IntervalSet> speech(microphones.size());
    if (channels.empty()) {
        return speech;
    }
    for (std::size_t channel = 0;
         const IntervalSet& found :
         audio::detectSpeech(channels, channels.size() < microphones.size(), Job()).segments) {
        const Clock clock = channels[channel].clock().then({audio::timeOfFrame(origin)});
        const std::size_t owner = owners[channel++];
        for (const Interval own : found) {
            speech[owner].append(clock.toShared(own).clippedTo(span));
        }
        speech[owner] = speech[owner].intersected(microphones[owner]->m_heard);
    }
    return speech;
}

std::function<LevelBlock(std::size_t)> levelBlocksOf(const MediaFile& file, const Job& job) {
    return
        [levels = audio::BandLevels(file.path, file.duration, job), clock = file.clock](std::size_t index) {
            const int length = audio::nearestFrame(levelBlockLength);
            const int first = static_cast<int>(index) * length;
            LevelBlock block{clock.toShared(audio::timeOfFrame(first))};
            for (int frame = first; frame < std::min(first + length, levels.frameCount()); ++frame) {
                QJsonArray bands;
                for (const float power : levels.powerAt(frame)) {
                    bands << std::round(2 * audio::toDecibels(power)) / 2;
                }
                block.decibels << bands;
            }
            return block;
        };
}

} // namespace murmr::live
