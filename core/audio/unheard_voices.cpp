#include "core/audio/unheard_voices.h"

#include "core/base/quantile.h"
#include "core/base/unknown.h"

#include <algorithm>

namespace murmr::audio {
namespace {

/// How far, in decibels, bleed strays above and below what is usual.
constexpr float bleedPeaks = 4;
constexpr float bleedDips = 6;
/// A bystander stays this far below each voice level, and brings the other microphones this much more than
/// bleed.
constexpr float softVoice = -5;
constexpr float bystanderSurplus = 5;
/// With one microphone, the wearer's words must peak this far above the far voices, but within these bounds
/// relative to the voice level. Their edges may be softer.
constexpr float leadOverFarVoices = 6;
constexpr float softestNearVoice = -8;
constexpr float loudestNearVoice = -4;
constexpr float softEdges = 8;
constexpr double leastFarShare = 0.3;

float peakAround(const Loudness& loudness, int channel, int block, int reach) {
    const int first = std::max(block - reach, 0);
    const int end = std::min<int>(block + reach + 1, loudness.level.cols());
    return loudness.level.row(channel).segment(first, end - first).maxCoeff<Eigen::PropagateNumbers>();
}

/// Whether the channel is no louder than the absent wearer makes it, and the others hear their share too.
bool fitsAbsentWearer(const Loudness& loudness, const Wearers& wearers, int channel, int absent, int block) {
    const float bleed = wearers.bleed(channel, absent);
    const auto shortfall =
        loudness.level(channel, block) - bleed + wearers.bleed.col(absent) - loudness.level.col(block);
    return peakAround(loudness, channel, block, 1) < wearers.voiceLevel[absent] + bleed + bleedPeaks &&
           !(shortfall > bleedDips).any();
}

/// Whether no microphone is as loud as its wearer makes it, and the sound spreads more evenly than a
/// wearer's.
bool fitsBystander(const Loudness& loudness, const Wearers& wearers, int block) {
    // With two microphones, two soft voices at once look the same.
    if (loudness.level.rows() < 3 || loudness.level.col(block).hasNaN()) {
        return false;
    }
    int loudest = 0;
    (loudness.level.col(block) - wearers.voiceLevel).maxCoeff(&loudest);
    if (peakAround(loudness, loudest, block, 5) >= wearers.voiceLevel[loudest] + softVoice) {
        return false;
    }
    const auto surplus =
        loudness.level.col(block) - loudness.level(loudest, block) - wearers.bleed.col(loudest);
    const auto known = surplus.isFinite();
    return (known && loudness.isAudible.col(block)).select(surplus, 0).sum() >
           bystanderSurplus * static_cast<float>(known.count());
}

void dropEvidence(std::vector<Evidence>& evidence, int block) {
    for (int frame = block * framesPerBlock;
         frame < std::min<int>((block + 1) * framesPerBlock, std::ssize(evidence)); ++frame) {
        evidence[frame] = Evidence::None;
    }
}

void discountFarVoices(const Loudness& loudness, float voiceLevel, std::vector<Evidence>& evidence) {
    std::vector<float> farLevels;
    for (int block = 0; block < loudness.level.cols(); ++block) {
        if (loudness.isAudible(0, block) && peakAround(loudness, 0, block, 10) < voiceLevel + softVoice) {
            farLevels.push_back(loudness.level(0, block));
        }
    }
    // Where little is heard away from loud syllables, there are no far voices, and soft words are the
    // wearer's.
    if (static_cast<double>(farLevels.size()) <=
        leastFarShare * static_cast<double>(loudness.isAudible.count())) {
        return;
    }
    const float nearLevel = std::clamp(valueAtShare(farLevels, 0.9) + leadOverFarVoices,
                                       voiceLevel + softestNearVoice, voiceLevel + loudestNearVoice);
    for (int block = 0; block < loudness.level.cols(); ++block) {
        if (peakAround(loudness, 0, block, 4) < nearLevel ||
            peakAround(loudness, 0, block, 1) < nearLevel - softEdges) {
            dropEvidence(evidence, block);
        }
    }
}

} // namespace

void discountUnheardVoices(const Loudness& loudness, const Wearers& wearers,
                           std::vector<std::vector<Evidence>>& evidence, const Job& job) {
    const Eigen::Index count = loudness.level.rows();
    if (count == 1) {
        discountFarVoices(loudness, wearers.voiceLevel[0], evidence[0]);
    }
    for (int block = 0; block < loudness.level.cols(); ++block) {
        job.checkpoint();
        if (fitsBystander(loudness, wearers, block)) {
            for (std::vector<Evidence>& ofChannel : evidence) {
                dropEvidence(ofChannel, block);
            }
        }
        for (int absent = 0; absent < count; ++absent) {
            for (int channel = 0; channel < count && !isKnown(loudness.level(absent, block)); ++channel) {
                if (fitsAbsentWearer(loudness, wearers, channel, absent, block)) {
                    dropEvidence(evidence[channel], block);
                }
            }
        }
    }
}

} // namespace murmr::audio
