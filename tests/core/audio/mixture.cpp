#include "tests/core/audio/mixture.h"

#include "core/audio/fft.h"
#include "core/base/parallel.h"
#include "core/demo/voice.h"
#include "core/media/media_writer.h"
#include "core/media/probe.h"

namespace murmr::test {
namespace {

float amplitudeOf(double decibels) {
    return static_cast<float>(std::pow(10, decibels / 20));
}

/// Adds the echo of `source`, of the same power: its convolution with decaying noise.
void addEcho(const Samples& source, double seconds, demo::Dice& dice, Samples& heard) {
    constexpr std::size_t size = 1U << 16U;
    constexpr std::size_t firstReflection = mixRate / 200;
    Samples response(size / 2);
    demo::Hiss hiss(dice);
    const double decay = 6.91 / (seconds * mixRate);
    for (std::size_t tap = firstReflection; tap < response.size(); ++tap) {
        response[tap] =
            hiss.next() *
            static_cast<float>(std::sqrt(6 * decay) *
                               std::exp(-decay * static_cast<double>(tap - firstReflection)) / size);
    }
    audio::Fft fft(size);
    const auto spectrum = fft.spectrumOf(response);
    const std::vector filter(spectrum.begin(), spectrum.end());
    for (std::size_t start = 0; start < source.size(); start += size / 2) {
        std::ranges::transform(
            fft.spectrumOf(std::span(source).subspan(start, std::min(size / 2, source.size() - start))),
            filter, spectrum.begin(), std::multiplies());
        fft.backward();
        for (std::size_t index = 0; index < std::min(size, heard.size() - start); ++index) {
            heard[start + index] += fft.samples()[index];
        }
    }
}

/// The other voices come late, duller and weaker.
Samples bleedInto(int wearer, const Conversation& conversation, const Acoustics& acoustics,
                  demo::Dice& dice) {
    Samples bleed(conversation.voices[0].size());
    for (int person = 0; person < std::ssize(conversation.voices); ++person) {
        const double level = dice.between(acoustics.leastBleed, acoustics.mostBleed);
        const auto delay = static_cast<std::size_t>(dice.between(0.001, 0.008) * mixRate);
        const auto dullness = static_cast<float>(dice.between(0, 0.6));
        const double pace = dice.between(0.05, 0.3) / mixRate;
        float filtered = 0;
        float gain = 0;
        for (std::size_t index = 0; person != wearer && index + delay < bleed.size(); ++index) {
            gain = index % 256 == 0
                       ? amplitudeOf(level + acoustics.wander * std::sin(pace * static_cast<double>(index)))
                       : gain;
            filtered = dullness * filtered + (1 - dullness) * conversation.voices[person][index] + 1e-12F;
            bleed[index + delay] += gain * filtered;
        }
    }
    return bleed;
}

Samples soundAt(int wearer, const Conversation& conversation, const Acoustics& acoustics, demo::Dice& dice) {
    Samples heard = conversation.voices[wearer];
    Samples room = bleedInto(wearer, conversation, acoustics, dice);
    const bool hasEcho = acoustics.reverberationSeconds > 0;
    const float ownEcho = amplitudeOf((acoustics.leastBleed + acoustics.mostBleed) / 2);
    const float direct = hasEcho ? amplitudeOf(-3) : 1;
    const float noise = amplitudeOf(-30 + acoustics.noise);
    demo::Hiss hiss(dice);
    float rumble = 0;
    for (std::size_t index = 0; index < heard.size(); ++index) {
        const float own = heard[index];
        rumble = 0.95F * rumble + 0.38F * hiss.next();
        heard[index] += direct * room[index] + noise * (rumble + 1.22F * hiss.next());
        room[index] = direct * (room[index] + ownEcho * own);
    }
    if (hasEcho) {
        addEcho(room, acoustics.reverberationSeconds, dice, heard);
    }
    return heard;
}

void record(const QString& path, const Samples& sound, float gain, const Clock& clock, Time stop, int rate) {
    const double step = (1 + clock.driftPpm / 1e6) * mixRate / rate;
    const double first = toSeconds(clock.offset) * mixRate;
    Samples samples(static_cast<std::size_t>((toSeconds(stop) * mixRate - 2 - first) / step));
    for (std::size_t index = 0; index < samples.size(); ++index) {
        const double place = first + static_cast<double>(index) * step;
        const auto before = static_cast<std::size_t>(place);
        samples[index] = gain * (sound[before] + (sound[before + 1] - sound[before]) *
                                                     static_cast<float>(place - static_cast<double>(before)));
    }
    MediaWriter writer(path, {.sampleRate = rate});
    writer.addSound(samples);
    writer.finish();
}

IntervalSet awayFromBoundaries(const IntervalSet& speech, Interval span) {
    constexpr Time collar = 120ms;
    IntervalSet scored;
    Time start = span.start;
    for (const Interval phrase : speech) {
        for (const Time boundary : {phrase.start, phrase.end}) {
            scored.append(
                Interval{std::exchange(start, boundary + collar), boundary - collar}.clippedTo(span));
        }
    }
    scored.append(Interval{start, span.end}.clippedTo(span));
    return scored;
}

} // namespace

Mixture mixMicrophones(const QString& folder, const ConversationOptions& talk, const Acoustics& acoustics) {
    const Conversation conversation = makeConversation(talk);
    const std::size_t count = std::min(talk.people, acoustics.microphones);
    Mixture mixture{{.name = "mixture", .participants = std::vector<Participant>(count)},
                    std::vector<Clock>(count),
                    conversation.speech};
    parallelFor(count, [&](std::size_t index) {
        const auto wearer = static_cast<int>(index);
        demo::Dice dice(talk.seed, 0, demo::Dice::Purpose::Hiss, wearer);
        const QString name = QChar('A' + wearer);
        const QString path = folder + '/' + name + ".wav";
        const Clock clock{dice.secondsBetween(0, toSeconds(acoustics.latestStart)),
                          dice.between(-1, 1) * acoustics.largestDriftPpm};
        const Time stop = talk.duration - dice.secondsBetween(0, toSeconds(acoustics.earliestStop));
        const float gain = amplitudeOf(dice.between(-1, 1) * acoustics.gainSpread);
        record(path, soundAt(wearer, conversation, acoustics, dice), gain, clock, stop,
               acoustics.sampleRates[index % acoustics.sampleRates.size()]);
        mixture.clocks[index] = clock;
        mixture.recording.participants[index] = {.name = name,
                                                 .media = {{path, probeMedia(path).duration, false, true}}};
    });
    return mixture;
}

double speechError(const Mixture& mixture) {
    Time spoken{};
    Time wrong{};
    for (std::size_t index = 0; index < mixture.clocks.size(); ++index) {
        const Participant& person = mixture.recording.participants[index];
        const Clock& clock = mixture.clocks[index];
        IntervalSet found;
        for (const Interval phrase : person.speech.value().segments) {
            found.append(clock.toShared(phrase));
        }
        const IntervalSet scored =
            awayFromBoundaries(mixture.speech[index], clock.toShared(Interval{{}, person.media[0].duration}));
        const IntervalSet truth = mixture.speech[index].intersected(scored);
        spoken += truth.length();
        wrong += truth.length() + found.intersected(scored).length() - 2 * found.intersected(truth).length();
    }
    return toSeconds(wrong) / toSeconds(spoken);
}

Time clockError(const Mixture& mixture) {
    const Clock earliest = std::ranges::min(mixture.clocks, {}, &Clock::offset);
    Time worst{};
    for (std::size_t index = 0; index < mixture.clocks.size(); ++index) {
        const MediaFile& media = mixture.recording.participants[index].media[0];
        for (const Time time : {Time{}, media.duration}) {
            worst = std::max(worst, std::chrono::abs(media.clock.toShared(time) -
                                                     earliest.toOwn(mixture.clocks[index].toShared(time))));
        }
    }
    return worst;
}

} // namespace murmr::test
