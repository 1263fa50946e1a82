#include "core/audio/bystanders.h"

#include "core/audio/bursts.h"
#include "core/base/quantile.h"
#include "core/base/unknown.h"

namespace murmr::audio {
namespace {

// In decibels, the first two relative to a voice level.
constexpr float plainlySoft = -6;
constexpr float ratherSoft = -4;
constexpr float loudSyllables = 6;
constexpr float leastDeviation = 2;

// In frames.
constexpr int gapWithinSyllables = 20;
constexpr int clearFramesToJudge = 30;

// Of all clear frames.
constexpr double expectedShare = 0.03;
constexpr double suspectShare = 0.05;
constexpr double certainShare = 0.1;

std::vector<Burst> burstsOfEvidence(const std::vector<Evidence>& evidence, int longestGap) {
    std::vector<Burst> frames;
    for (int frame = 0; frame < std::ssize(evidence); ++frame) {
        if (evidence[frame] != Evidence::None) {
            frames.push_back({frame, frame + 1, evidence[frame] == Evidence::Clear ? 1 : 0});
        }
    }
    return joined(frames, longestGap, 0);
}

float levelWithoutNoise(const Loudness& loudness, int channel, int block) {
    const float noise = toPower(loudness.noise[channel]);
    return toDecibels(std::max(toPower(loudness.level(channel, block)) - noise, noise / 4));
}

/// How much better and worse than usual any other microphone hears a burst.
struct Deviation {
    float surplus = 0;
    float shortfall = 0;
};

/// None unless the burst stays below `soft`, and no other wearer speaks.
Deviation deviationOf(const Loudness& loudness, const Wearers& wearers, int channel, const Burst& burst,
                      float soft) {
    const int first = burst.start / framesPerBlock;
    const auto levels = loudness.level.middleCols(first, (burst.end - 1) / framesPerBlock - first + 1);
    const float peak = levels.row(channel).maxCoeff<Eigen::PropagateNumbers>();
    Deviation found;
    for (int other = 0; other < levels.rows() && peak < wearers.voiceLevel[channel] + soft; ++other) {
        std::vector<float> deviations;
        for (int step = 0; step < levels.cols() && other != channel; ++step) {
            if (!(levels(channel, step) > peak - loudSyllables)) {
                continue;
            }
            if (levels(other, step) >= wearers.voiceLevel[other] + ratherSoft) {
                return {};
            }
            deviations.push_back(levelWithoutNoise(loudness, other, first + step) -
                                 levelWithoutNoise(loudness, channel, first + step) -
                                 wearers.bleed(other, channel));
        }
        std::erase_if(deviations, std::not_fn(isKnown));
        const float usual = middleValue(deviations);
        found = {std::max(found.surplus, usual), std::max(found.shortfall, -usual)};
    }
    return found;
}

double foreignShare(const Loudness& loudness, const Wearers& wearers,
                    const std::vector<std::vector<Evidence>>& evidence, const Job& job) {
    double all = 0;
    double foreign = 0;
    for (int channel = 0; channel < std::ssize(evidence); ++channel) {
        job.checkpoint();
        for (const Burst& word : burstsOfEvidence(evidence[channel], gapWithinWords)) {
            all += word.clearFrames;
            if (word.clearFrames >= clearFramesToJudge &&
                deviationOf(loudness, wearers, channel, word, plainlySoft).surplus > leastDeviation) {
                foreign += word.clearFrames;
            }
        }
    }
    return foreign / std::max(all, 1.0);
}

} // namespace

bool discountBystanders(const Loudness& loudness, const Wearers& wearers, bool isExpected,
                        std::vector<std::vector<Evidence>>& evidence, const Job& job) {
    const double share = foreignShare(loudness, wearers, evidence, job);
    const bool isCertain = share > (isExpected ? expectedShare : certainShare);
    for (int channel = 0; channel < std::ssize(evidence) && isCertain; ++channel) {
        job.checkpoint();
        std::vector<Evidence>& frames = evidence[channel];
        for (const Burst& burst : burstsOfEvidence(frames, gapWithinSyllables)) {
            const auto [surplus, shortfall] = deviationOf(loudness, wearers, channel, burst, ratherSoft);
            if (std::max(surplus, shortfall) > leastDeviation) {
                std::fill(frames.begin() + burst.start, frames.begin() + burst.end, Evidence::None);
            }
        }
    }
    return share > suspectShare;
}

} // namespace murmr::audio
