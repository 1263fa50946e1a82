#pragma once

#include "core/audio/clock_fit.h"
#include "core/audio/onsets.h"

#include <optional>

namespace murmr::audio {

/// How well two files' sound agrees under one clock.
struct SoundMatch {
    /// Takes the second file's time to the first's.
    Clock clock;
    /// The instants at which the two files agree.
    std::vector<Tie> ties;
    /// The time in which both record, in the second file.
    Interval overlap;
    /// The share of the sound in the overlap that agrees.
    double agreement = 0;
    /// The correlation in standard errors.
    double significance = 0;

    /// Enough for a clock that was expected, and not picked as the best of many.
    bool confirmsExpectation() const;
    bool isThroughout() const { return agreement > 0.75; }
};

/// Refines and judges a clock that is right to within about 50 ms, if it is right at all.
SoundMatch matchNear(const Onsets& first, const Onsets& second, const Clock& guess);

/// The one way in which the two files line up. Empty where there is none, or several.
std::optional<SoundMatch> findMatch(const Onsets& first, const Onsets& second, const Clock& expected,
                                    const Job& job);

} // namespace murmr::audio
