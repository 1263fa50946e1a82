#include "core/audio/own_voice.h"

#include "core/base/parallel.h"
#include "core/base/quantile.h"

namespace murmr::audio {
namespace {

// In decibels.
constexpr float bleedMargin = 7.5F;
/// People move, so bleed may rise to this even where it was low.
constexpr float lowestCeiling = -7;
constexpr float ownEcho = -10;
constexpr float clearLevel = -25;
constexpr float faintLevel = -46;

// As ratios of power.
constexpr float noiseMargin = 2.8F;
constexpr float leastLead = 2;
constexpr float clearShare = 0.4F;

constexpr float longestEchoSeconds = 1.05F;

/// A row for each band, and a column for each channel.
using BandsPerChannel = Eigen::Array<float, bandCount, Eigen::Dynamic>;

/// The share of a wearer's power that reaches another microphone, per band.
Bands couplingOf(const Channel& speaker, const Channel& listener, std::span<const int> blocks,
                 float assumed) {
    constexpr std::size_t mostBlocks = 1000;
    std::array<std::vector<float>, bandCount> ratios;
    for (std::size_t index = 0; index < blocks.size(); index += blocks.size() / mostBlocks + 1) {
        const int frame = blocks[index] * framesPerBlock + framesPerBlock / 2;
        const Bands spoken = speaker.powerAt(frame);
        const Bands heard = (listener.powerAt(frame) - listener.noiseAt(frame)).max(0);
        // In a band that has just fallen quiet, the listener hears only the echo.
        const Bands least = (speaker.noiseAt(frame) * 30).max(speaker.powerAt(frame - 5));
        for (int band = 0; band < bandCount && listener.records(frame); ++band) {
            if (spoken[band] > least[band]) {
                ratios[band].push_back(heard[band] / spoken[band]);
            }
        }
    }
    Bands coupling;
    std::ranges::transform(ratios, coupling.begin(), [&](const std::vector<float>& band) {
        return band.size() >= 5 ? valueAtShare(band, 0.65) : assumed;
    });
    return coupling;
}

/// For each speaker, the most bleed to expect in each microphone. Powers are relative to the voice levels.
std::vector<BandsPerChannel> bleedCeilings(std::span<const Channel> channels, const Wearers& wearers,
                                           const Job& job) {
    const Eigen::Index count = std::ssize(channels);
    std::vector ceilings(count, BandsPerChannel(bandCount, count));
    parallelFor(count, job, [&](std::size_t index) {
        const auto speaker = static_cast<Eigen::Index>(index);
        for (int listener = 0; listener < count; ++listener) {
            const float gain = toPower(wearers.voiceLevel[listener] - wearers.voiceLevel[speaker]);
            const Bands coupling =
                couplingOf(channels[speaker], channels[listener], wearers.blocks[speaker], 0.1F * gain);
            ceilings[speaker].col(listener) =
                (coupling / gain * toPower(bleedMargin)).max(toPower(lowestCeiling));
        }
        // A wearer's own echo is no speech either.
        ceilings[speaker].col(speaker) = toPower(ownEcho);
    });
    return ceilings;
}

/// Goes through the frames in order, and remembers what still rings in the room.
class VoiceSeparator {
public:
    VoiceSeparator(std::span<const Channel> channels, const Wearers& wearers,
                   std::span<const BandsPerChannel> ceilings)
        : m_channels(channels), m_ceilings(ceilings),
          m_scale(wearers.voiceLevel.unaryExpr([](float level) { return toPower(-level); })),
          m_power(bandCount, channels.size()),
          m_explained(BandsPerChannel::Zero(bandCount, std::ssize(channels))), m_total(channels.size()),
          m_own(channels.size()) {}

    void hear(int frame) {
        m_explained = (m_explained * m_decay).max(1e-20F);
        for (int index = 0; const Channel& channel : m_channels) {
            const Bands power = channel.powerAt(frame) - noiseMargin * channel.noiseAt(frame);
            m_power.col(index) = power.max(0) * (channel.records(frame) ? m_scale[index] : 0);
            ++index;
        }
        m_total = m_power.colwise().sum();
        m_own.setZero();
        for (int band = 0; band < bandCount; ++band) {
            separate(band);
        }
    }

    Evidence evidenceFor(int channel) const {
        if (m_own[channel] > std::max(m_leastClear, clearShare * m_total[channel])) {
            return Evidence::Clear;
        }
        return m_own[channel] > m_leastFaint ? Evidence::Faint : Evidence::None;
    }

private:
    /// Two voices rarely fill the same band at once, so each band goes to one microphone or to none.
    void separate(int band) {
        auto power = m_power.row(band);
        auto explained = m_explained.row(band);
        int speaker = 0;
        if (const float voice = (power > explained).select(power, 0).maxCoeff(&speaker); voice > 0) {
            power[speaker] = 0;
            m_own[speaker] += voice > leastLead * power.maxCoeff() ? voice : 0;
            explained = explained.max(voice * m_ceilings[speaker].row(band));
        }
    }

    std::span<const Channel> m_channels;
    std::span<const BandsPerChannel> m_ceilings;
    float m_decay = toPower(-60 / (longestEchoSeconds * frameRate));
    float m_leastClear = toPower(clearLevel);
    float m_leastFaint = toPower(faintLevel);
    Eigen::ArrayXf m_scale;
    BandsPerChannel m_power;
    BandsPerChannel m_explained;
    Eigen::ArrayXf m_total;
    Eigen::ArrayXf m_own;
};

} // namespace

std::vector<std::vector<Evidence>> ownVoiceEvidence(std::span<const Channel> channels, const Wearers& wearers,
                                                    const Job& job) {
    constexpr int framesPerTask = 60 * frameRate;
    const std::vector<BandsPerChannel> ceilings = bleedCeilings(channels, wearers, job.part(0, 0.2));
    const int frames = std::ranges::max(channels, {}, &Channel::endFrame).endFrame();
    std::vector evidence(channels.size(), std::vector<Evidence>(frames));
    parallelFor(frames / framesPerTask + 1, job.part(0.2, 1), [&](std::size_t task) {
        const int start = static_cast<int>(task) * framesPerTask;
        VoiceSeparator separator(channels, wearers, ceilings);
        // Starting a second early lets the separator's echo estimate build up.
        for (int frame = start - frameRate; frame < std::min(start + framesPerTask, frames); ++frame) {
            separator.hear(frame);
            for (int channel = 0; channel < std::ssize(channels) && frame >= start; ++channel) {
                evidence[channel][frame] = separator.evidenceFor(channel);
            }
        }
    });
    return evidence;
}

} // namespace murmr::audio
