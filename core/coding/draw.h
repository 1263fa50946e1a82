#pragma once

#include "core/base/interval.h"

#include <cstdint>

namespace murmr::coding {

struct Candidate {
    int session = 0;
    int pair = 0;
    int cluster = 0;
    Interval span;
    /// How much there is to watch. Within a cluster, the best are used up first.
    int merit = 0;
};

/// Picks `size` candidates, or as many as there are, of which no two of one pair overlap: evenly across
/// clusters, then by merit, then evenly across sessions. Returns their indices, rising.
std::vector<std::size_t> drawFrom(std::span<const Candidate> candidates, std::size_t size,
                                  std::uint64_t seed);

} // namespace murmr::coding
