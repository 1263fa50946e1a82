#pragma once

#include "core/base/interval.h"
#include "core/demo/dice.h"

#include <array>
#include <span>

namespace murmr::demo {

inline constexpr int voiceRate = 16'000;

constexpr std::int64_t voiceSampleAt(Time time) {
    return time * voiceRate / 1s;
}

/// White noise from −1 to 1, cheap enough for every sample.
class Hiss {
public:
    explicit Hiss(Dice& dice) : m_engine(static_cast<std::uint32_t>(dice.engine()())) {}
    float next() { return static_cast<float>(static_cast<std::int32_t>(m_engine())) * 0x1p-31F; }

private:
    std::linear_congruential_engine<std::uint32_t, 1664525, 1013904223, 0> m_engine;
};

/// Murmurs wordless syllables, from the start to the end of each speech interval.
class Voice {
public:
    Voice(IntervalSet speech, Dice dice);

    /// Adds the voice's next samples to `samples`. At gain 1, speech lies near −20 dB of full scale.
    void addTo(std::span<float> samples, float gain);

private:
    /// A resonance of the mouth.
    struct Formant {
        float gain = 0;
        float feedback = 0;
        float damping = 0;
        float last = 0;
        float beforeLast = 0;
    };

    struct Syllable {
        /// In samples.
        std::int64_t start = 0;
        std::int64_t end = 0;
        float loudness = 0;
        float consonant = 0;
        /// In cycles per sample.
        float pitch = 0;
        float glide = 0;
    };

    void startSyllable();
    float nextSample();

    IntervalSet m_speech;
    Dice m_dice;
    Hiss m_hiss;
    double m_pitchHertz;
    std::size_t m_phrase = 0;
    std::int64_t m_position = 0;
    Syllable m_syllable;
    std::array<Formant, 3> m_formants;
    float m_cycle = 0;
};

} // namespace murmr::demo
