#pragma once

#include "core/recording/recording.h"
#include "tests/core/audio/conversation.h"

namespace murmr::test {

/// How the microphones hear a conversation. Levels are decibels relative to the wearer's voice.
struct Acoustics {
    /// Each pair of a voice and a microphone draws its bleed from this range.
    double leastBleed = -20;
    double mostBleed = -7;
    /// How far the bleed wanders either way as people move.
    double wander = 0;
    /// Each microphone draws its gain from ± this.
    double gainSpread = 9;
    double noise = -30;
    /// The time in which the echo falls by 60 dB. It is as strong as the direct bleed.
    double reverberationSeconds = 0.4;
    /// Each recorder starts up to this late, and stops up to this early.
    Time latestStart{};
    Time earliestStop{};
    double largestDriftPpm = 0;
    /// The microphones take these in turn.
    std::vector<int> sampleRates{mixRate};
    /// Only the first few people wear one.
    int microphones = mostParticipants;
};

/// Microphones with a known truth.
struct Mixture {
    /// As the importer hands it over: one WAV file for each person, and no speech.
    Recording recording;
    /// For each microphone, from its own time to the conversation's.
    std::vector<Clock> clocks;
    /// In the conversation's time.
    std::vector<IntervalSet> speech;
};

/// Writes the files into a folder that exists.
Mixture mixMicrophones(const QString& folder, const ConversationOptions& talk, const Acoustics& acoustics);

/// Missed plus false speech over true speech, outside ±0.12 s of a true boundary.
double speechError(const Mixture& mixture);
/// The largest error of any file's clock at its start or end, on the clock of the earliest file.
Time clockError(const Mixture& mixture);

} // namespace murmr::test
