#pragma once

#include "core/base/interval.h"

#include <QString>

#include <cstdint>
#include <optional>
#include <vector>

namespace murmr::test {

inline constexpr int mixRate = 16'000;
using Samples = std::vector<float>;

struct ConversationOptions {
    std::uint64_t seed = 0;
    int people = 4;
    Time duration = 2min;
    /// The folder of labelled meeting clips that utterances are cut from. Without it, the demo's voices
    /// speak.
    QString voicesFolder;
    /// The chance that a turn starts before the last one ends.
    double overlap = 0.2;
    /// The longest pause between turns.
    double pauseSeconds = 1.5;
    /// How many turns the first person takes, at most.
    std::optional<int> turnsOfFirst;
};

/// Each person's voice alone, and when they speak.
struct Conversation {
    std::vector<Samples> voices;
    std::vector<IntervalSet> speech;
};

Conversation makeConversation(const ConversationOptions& options);

} // namespace murmr::test
