#pragma once

#include "core/recording/clock.h"

#include <span>
#include <vector>

namespace murmr::audio {

/// The times of one instant on the clocks of two files.
struct Tie {
    Time inFirst{};
    Time inSecond{};
    /// Up to 1, which means that the times are accurate to a few milliseconds.
    double weight = 1;
    /// From 1, where the sound comes from beside the first microphone and so reaches the second late, to −1.
    double nearness = 0;
};

struct TiedFiles {
    int first = 0;
    int second = 0;
    std::vector<Tie> ties;
};

/// The clocks that take each file's time to file 0's, by least squares. Ties must connect all the files.
/// Where they span too little time to show a drift, it stays near 0.
std::vector<Clock> fitClocks(int fileCount, std::span<const TiedFiles> pairs);

Clock inverted(const Clock& clock);
/// How far apart two clocks put the times of `span`, at most.
Time disagreement(const Clock& a, const Clock& b, Interval span);

} // namespace murmr::audio
