#include "core/audio/wearers.h"

#include "core/base/quantile.h"
#include "core/base/unknown.h"

#include <optional>

namespace murmr::audio {
namespace {

constexpr std::size_t fewestBlocks = 4;
/// Between two microphones, the level ratio swings by the sum of both bleeds when the speaker changes,
/// whatever the gains. With less than this, the two hear one voice.
constexpr float leastSwing = 6;
constexpr float usualBleed = -10;

Eigen::ArrayXf loudestLevels(const Loudness& loudness) {
    Eigen::ArrayXf levels = loudness.noise;
    for (int channel = 0; channel < levels.size(); ++channel) {
        std::vector<float> audible;
        for (int block = 0; block < loudness.level.cols(); ++block) {
            if (loudness.isAudible(channel, block)) {
                audible.push_back(loudness.level(channel, block));
            }
        }
        if (!audible.empty()) {
            levels[channel] = valueAtShare(audible, 0.98);
        }
    }
    return levels;
}

/// Gives each loud block to the channel that comes nearest to its voice level.
void assignBlocks(const Loudness& loudness, Wearers& wearers) {
    wearers.blocks.assign(wearers.voiceLevel.size(), {});
    std::vector<std::vector<int>> incomplete(wearers.blocks.size());
    for (int block = 0; block < loudness.level.cols(); ++block) {
        int loudest = 0;
        const auto relative = loudness.level.col(block) - wearers.voiceLevel;
        if (loudness.isAudible.col(block).select(relative, -1000).maxCoeff(&loudest) > -14) {
            (relative.hasNaN() ? incomplete : wearers.blocks)[loudest].push_back(block);
        }
    }
    // While a microphone is off, its wearer's voice may be what the others hear.
    for (std::size_t channel = 0; channel < incomplete.size(); ++channel) {
        std::vector<int>& blocks = wearers.blocks[channel];
        if (blocks.size() < 10 * fewestBlocks) {
            blocks.insert(blocks.end(), incomplete[channel].begin(), incomplete[channel].end());
        }
    }
}

void measureBleed(const Loudness& loudness, Wearers& wearers) {
    const Eigen::Index count = wearers.voiceLevel.size();
    wearers.bleed.setConstant(count, count, static_cast<float>(unknown));
    for (int speaker = 0; speaker < count; ++speaker) {
        for (int listener = 0; listener < count; ++listener) {
            std::vector<float> ratios;
            for (const int block : wearers.blocks[speaker]) {
                if (const float ratio = loudness.level(listener, block) - loudness.level(speaker, block);
                    isKnown(ratio)) {
                    ratios.push_back(ratio);
                }
            }
            if (listener != speaker && ratios.size() >= fewestBlocks) {
                wearers.bleed(listener, speaker) = middleValue(ratios);
            }
        }
    }
}

/// The other wearer whose voice explains a block of this channel just as well.
std::optional<int> rivalAt(const Loudness& loudness, const Wearers& wearers, int channel, int block) {
    const auto swings =
        loudness.level(channel, block) - loudness.level.col(block) - wearers.bleed.row(channel).transpose();
    int rival = 0;
    return swings.isNaN().select(leastSwing, swings).minCoeff(&rival) < leastSwing ? std::optional(rival)
                                                                                   : std::nullopt;
}

/// The two channels that most plainly share one voice.
std::optional<std::pair<int, int>> worstContest(const Loudness& loudness, const Wearers& wearers) {
    std::optional<std::pair<int, int>> worst;
    double worstShare = 0.3;
    for (int channel = 0; channel < wearers.voiceLevel.size(); ++channel) {
        const std::vector<int>& blocks = wearers.blocks[channel];
        Eigen::ArrayXi contested = Eigen::ArrayXi::Zero(wearers.voiceLevel.size());
        for (const int block : blocks) {
            if (const std::optional<int> rival = rivalAt(loudness, wearers, channel, block)) {
                ++contested[*rival];
            }
        }
        const double share = contested.sum() / static_cast<double>(blocks.size() + fewestBlocks);
        if (share > worstShare) {
            worstShare = share;
            contested.maxCoeff(&worst.emplace(channel, 0).second);
        }
    }
    return worst;
}

/// Estimates how far a's gain exceeds b's from three weak cues: a prior of equal gains, the difference in
/// noise level, and the difference in the levels of other people's voices.
float gainDifference(const Loudness& loudness, const Wearers& wearers, int a, int b) {
    const auto fromThirds = wearers.bleed.row(a) - wearers.bleed.row(b);
    const auto thirds = static_cast<float>(fromThirds.isFinite().count());
    const float fromNoise = std::clamp(loudness.noise[a] - loudness.noise[b], -20.0F, 20.0F);
    return (fromNoise + fromThirds.isFinite().select(fromThirds, 0).sum()) / (2 + thirds);
}

} // namespace

Wearers findWearers(const Loudness& loudness, const Job& job) {
    Wearers wearers{loudestLevels(loudness)};
    const Eigen::Index count = wearers.voiceLevel.size();
    // If a wearer says little, the loudest sound in their microphone is someone else's voice. Each round
    // gives such a voice to the nearer microphone, and raises the other's voice level above anything heard.
    for (int round = 0;; ++round) {
        job.checkpoint();
        assignBlocks(loudness, wearers);
        measureBleed(loudness, wearers);
        const auto contest = round < 2 * count ? worstContest(loudness, wearers) : std::nullopt;
        if (!contest) {
            break;
        }
        const auto [a, b] = *contest;
        const float heard = wearers.bleed(a, b);
        const bool isNearerToA = heard > gainDifference(loudness, wearers, a, b);
        float& raised = wearers.voiceLevel[isNearerToA ? b : a];
        raised = std::max(raised + 2,
                          (isNearerToA ? wearers.voiceLevel[a] - heard : wearers.voiceLevel[b] + heard) -
                              usualBleed);
    }
    for (int channel = 0; channel < count; ++channel) {
        std::erase_if(wearers.blocks[channel],
                      [&](int block) { return rivalAt(loudness, wearers, channel, block).has_value(); });
    }
    measureBleed(loudness, wearers);
    return wearers;
}

} // namespace murmr::audio
