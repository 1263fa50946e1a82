#pragma once

#include "core/recording/session.h"
#include "core/structure/channel.h"
#include "core/structure/graph.h"

namespace murmr {

/// The sociograms of any channel but the fused one, over any spans of the session. Weights are seconds.
GraphSeries measureChannel(const Session& session, Channel channel, std::span<const Interval> spans,
                           const Settings& settings, const Job& job = Job());

} // namespace murmr
