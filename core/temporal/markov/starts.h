#pragma once

#include "core/temporal/markov/estimates.h"

// Paths for Viterbi training to start from. They come from k-means with a fixed seed, so the user's seed has
// no say in the result.

namespace murmr::markov {

/// Cuts the steps of each of the `groups` into as many states as `parts` gives for it, or fewer where they
/// are too few or too alike.
Paths subdivided(std::span<const Sequence> sequences, const Paths& groups, std::span<const int> parts,
                 const Options& options);

} // namespace murmr::markov
