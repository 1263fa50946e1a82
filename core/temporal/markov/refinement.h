#pragma once

#include "core/temporal/markov/chain.h"
#include "core/temporal/markov/options.h"

namespace murmr::markov {

/// A chain of phases after Baum and Welch's steps on its means and odds. Where two states shade into each
/// other, Viterbi training leaves their border wherever it started, and these steps settle it.
Chain refined(Chain chain, std::span<const Sequence> sequences, const Options& options, const Job& job);

} // namespace murmr::markov
