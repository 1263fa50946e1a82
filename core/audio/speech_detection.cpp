#include "core/audio/speech_detection.h"

#include "core/audio/own_voice.h"
#include "core/audio/unheard_voices.h"

namespace murmr::audio {
namespace {

// All lengths here are frames.
constexpr int faintReach = 150;
constexpr int gapWithinWords = 35;
constexpr int gapWithinPhrases = 65;
constexpr int clearFramesOfWord = 3;
constexpr int clearFramesOfPhrase = 9;
/// Speech starts and ends too softly to leave evidence.
constexpr int softEdge = 6;

struct Burst {
    int start = 0;
    int end = 0;
    /// How many have clear evidence.
    int clearFrames = 0;
};

/// Joins bursts across gaps up to `longestGap`, and keeps what then has enough clear frames.
std::vector<Burst> joined(const std::vector<Burst>& bursts, int longestGap, int fewestClearFrames) {
    std::vector<Burst> result;
    for (const Burst& burst : bursts) {
        if (result.empty() || burst.start - result.back().end > longestGap) {
            result.push_back(burst);
        } else {
            result.back().end = burst.end;
            result.back().clearFrames += burst.clearFrames;
        }
    }
    std::erase_if(result, [&](const Burst& burst) { return burst.clearFrames < fewestClearFrames; });
    return result;
}

/// The frames with evidence. Faint ones count only near a clear one, so that rustling cannot prolong speech.
std::vector<Burst> framesWithEvidence(std::span<const Evidence> evidence) {
    std::vector<Burst> frames;
    for (int frame = 0; frame < std::ssize(evidence); ++frame) {
        if (evidence[frame] == Evidence::None) {
            continue;
        }
        const auto from = evidence.begin() + std::max(frame - faintReach, 0);
        const auto to = evidence.begin() + std::min<int>(frame + faintReach, std::ssize(evidence));
        if (std::find(from, to, Evidence::Clear) != to) {
            frames.push_back({frame, frame + 1, evidence[frame] == Evidence::Clear ? 1 : 0});
        }
    }
    return frames;
}

IntervalSet speechIn(std::span<const Evidence> evidence, const Clock& clock) {
    const std::vector<Burst> words = joined(framesWithEvidence(evidence), gapWithinWords, clearFramesOfWord);
    IntervalSet speech;
    for (const Burst& phrase : joined(words, gapWithinPhrases, clearFramesOfPhrase)) {
        speech.append({clock.toOwn(timeOfFrame(phrase.start - softEdge)),
                       clock.toOwn(timeOfFrame(phrase.end + softEdge))});
    }
    return speech;
}

} // namespace

std::vector<IntervalSet> detectSpeech(std::span<const Channel> channels, const Job& job) {
    const Loudness loudness(channels, job.part(0, 0.2));
    const Wearers wearers = findWearers(loudness, job);

    std::vector<std::vector<Evidence>> evidence = ownVoiceEvidence(channels, wearers, job.part(0.2, 1));
    discountUnheardVoices(loudness, wearers, evidence, job);
    std::vector<IntervalSet> speech;
    for (int index = 0; index < std::ssize(channels); ++index) {
        job.checkpoint();
        speech.push_back(speechIn(evidence[index], channels[index].clock()));
    }
    return speech;
}

} // namespace murmr::audio
