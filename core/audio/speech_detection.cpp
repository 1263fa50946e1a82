#include "core/audio/speech_detection.h"

#include "core/audio/bursts.h"
#include "core/audio/bystanders.h"
#include "core/audio/own_voice.h"
#include "core/audio/unheard_voices.h"

namespace murmr::audio {
namespace {

// All lengths here are frames.
constexpr int faintReach = 150;
constexpr int gapWithinPhrases = 65;
constexpr int clearFramesOfWord = 3;
constexpr int clearFramesOfPhrase = 9;
/// Speech starts and ends too softly to leave evidence.
constexpr int softEdge = 6;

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

DetectedSpeech detectSpeech(std::span<const Channel> channels, bool expectsBystander, const Job& job) {
    const Loudness loudness(channels, job.part(0, 0.2));
    const Wearers wearers = findWearers(loudness, job);

    std::vector<std::vector<Evidence>> evidence = ownVoiceEvidence(channels, wearers, job.part(0.2, 1));
    DetectedSpeech speech{.hearsBystander =
                              discountBystanders(loudness, wearers, expectsBystander, evidence, job)};
    discountUnheardVoices(loudness, wearers, evidence, job);
    for (int index = 0; index < std::ssize(channels); ++index) {
        job.checkpoint();
        speech.segments.push_back(speechIn(evidence[index], channels[index].clock()));
    }
    return speech;
}

} // namespace murmr::audio
