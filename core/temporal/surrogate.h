#pragma once

#include "core/recording/session.h"

namespace murmr {

/// One pair as a session of its own, with the same amounts of each behaviour and no course in time: each
/// person's turns and pauses are reordered, joint fixations scattered, and distances shuffled in 4 s blocks.
/// The gaps in tracking stay where they are.
Session surrogateOf(const Session& session, const Dyad& dyad, std::uint64_t seed);

} // namespace murmr
