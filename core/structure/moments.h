#pragma once

#include "core/recording/session.h"
#include "core/structure/channel.h"

namespace murmr {

/// One of the events that an edge's weight adds up.
struct Moment {
    Interval span;
    /// Such as “A speaks”, translated.
    QString what;
};

/// What lies behind a pair's edges in both directions, cut to `span` and in rising time.
/// For the fused channel, those of the three that it is made of.
std::vector<Moment> momentsOf(const Session& session, const Dyad& dyad, Channel channel, Interval span,
                              const Settings& settings);

} // namespace murmr
