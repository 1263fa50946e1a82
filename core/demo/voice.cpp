#include "core/demo/voice.h"

#include <limits>
#include <numbers>
#include <utility>

namespace murmr::demo {
namespace {

/// The first three formants, in hertz.
constexpr std::array<std::array<double, 3>, 6> vowels{{{720, 1150, 2500},
                                                       {520, 1800, 2500},
                                                       {320, 2200, 2950},
                                                       {540, 900, 2450},
                                                       {360, 850, 2300},
                                                       {500, 1450, 2450}}};

} // namespace

Voice::Voice(IntervalSet speech, Dice dice)
    : m_speech(std::move(speech)), m_dice(dice), m_hiss(m_dice), m_pitchHertz(m_dice.between(100, 230)) {}

void Voice::startSyllable() {
    const std::vector<Interval>& phrases = m_speech.intervals();
    while (m_phrase < phrases.size() && voiceSampleAt(phrases[m_phrase].end) <= m_position) {
        ++m_phrase;
    }
    if (m_phrase == phrases.size()) {
        m_syllable.start = m_syllable.end = std::numeric_limits<std::int64_t>::max();
        return;
    }
    const std::int64_t phraseEnd = voiceSampleAt(phrases[m_phrase].end);
    const std::int64_t start = std::max(m_position, voiceSampleAt(phrases[m_phrase].start));
    const std::int64_t end = start + voiceSampleAt(m_dice.secondsBetween(0.12, 0.3));
    // The pitch falls towards the end of a phrase.
    const double secondsLeft = static_cast<double>(phraseEnd - start) / voiceRate;
    const double pitch =
        m_pitchHertz * m_dice.between(0.92, 1.12) * (0.88 + 0.05 * std::min(secondsLeft, 3.0));
    m_syllable = {start,
                  end + voiceSampleAt(80ms) > phraseEnd ? phraseEnd : end,
                  static_cast<float>(m_dice.between(0.5, 1)),
                  m_dice.chance(0.35) ? 0.06F : 0.0F,
                  static_cast<float>(pitch / voiceRate),
                  static_cast<float>(m_dice.between(-0.1, 0.08))};

    // Higher voices come from shorter throats.
    const double throat = 0.9 + m_pitchHertz / 1000;
    const auto& vowel = vowels.at(m_dice.below(vowels.size()));
    for (std::size_t index = 0; index < vowel.size(); ++index) {
        const double angle = 2 * std::numbers::pi * vowel.at(index) * throat / voiceRate;
        const double radius =
            std::exp(-std::numbers::pi * (110.0 + 40.0 * static_cast<double>(index)) / voiceRate);
        m_formants.at(index) = {static_cast<float>(2.2 * (1 - radius) * std::sin(angle)),
                                static_cast<float>(2 * radius * std::cos(angle)),
                                static_cast<float>(radius * radius)};
    }
}

float Voice::nextSample() {
    const float progress = static_cast<float>(m_position - m_syllable.start) /
                           static_cast<float>(m_syllable.end - m_syllable.start);
    m_cycle += m_syllable.pitch * (1 + m_syllable.glide * progress);
    m_cycle -= m_cycle >= 1 ? 1 : 0;
    const float breath = m_hiss.next();
    const float buzz = 2 * m_cycle - 1 + 0.05F * breath;
    float vowel = 0.08F * buzz;
    for (Formant& formant : m_formants) {
        const float ringing =
            formant.gain * buzz + formant.feedback * formant.last - formant.damping * formant.beforeLast;
        formant.beforeLast = std::exchange(formant.last, ringing);
        vowel += ringing;
    }
    const float swell = std::min({8 * progress, 4 * (1 - progress), 1.0F});
    const float consonant = m_syllable.consonant * std::max(0.0F, 1 - 4 * progress) * breath;
    return m_syllable.loudness * (0.8F * swell * vowel + consonant);
}

void Voice::addTo(std::span<float> samples, float gain) {
    const std::int64_t first = m_position;
    const std::int64_t end = first + std::ssize(samples);
    while (m_position < end) {
        if (m_position >= m_syllable.end) {
            startSyllable();
        }
        m_position = std::clamp(m_syllable.start, m_position, end);
        for (; m_position < std::min(m_syllable.end, end); ++m_position) {
            samples[m_position - first] += gain * nextSample();
        }
    }
}

} // namespace murmr::demo
