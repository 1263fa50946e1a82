#pragma once

#include "core/temporal/features/indicators.h"

// What the names of patterns are made of. docs/patterns.md lists the same.

namespace murmr {

struct IndicatorRange {
    Indicator indicator = Indicator::Talk;
    double least = -HUGE_VAL;
    double most = HUGE_VAL;
};

/// A phrase that is true of a window whose mean indicators lie in all its ranges.
struct Trait {
    /// A name has one phrase for each topic, in this order.
    enum class Topic { GroupTalk, PairTalk, Gaze, Distance, Movement, Rhythm };

    const char* phrase = nullptr;
    Topic topic = Topic::GroupTalk;
    std::vector<IndicatorRange> ranges;

    bool holdsFor(std::span<const float> behaviour) const;
};

const std::vector<Trait>& allTraits();

/// A phrase with an indicator's mean in place of %1.
struct Amount {
    const char* phrase = nullptr;
    Indicator indicator = Indicator::Talk;
    /// From the indicator's unit to the phrase's.
    double (*convert)(double) = nullptr;
    int decimals = 0;
};

const std::vector<Amount>& allAmounts();

/// For a pattern that never fills most of a window.
extern const char* const briefPhrase;
/// With its number in place of %1, for a pattern that nothing else tells from another.
extern const char* const numberPhrase;

} // namespace murmr
