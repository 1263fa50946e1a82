#pragma once

#include "core/base/interval.h"
#include "core/structure/channel.h"
#include "core/structure/graph.h"

#include <map>

namespace murmr {

/// One channel's part in a session's fused graph.
struct FusionTerm {
    Channel channel = Channel::Conversation;
    /// On the first principal axis. A negative one runs against the other channels.
    double loading = 0;
    double weight = 0;
    /// The channel's largest share of a window, which scales it to at most 1.
    double largestShare = 0;
};

/// Measured channels over the same spans.
using ChannelGraphs = std::map<Channel, GraphSeries>;

/// Weighs the channels by their first principal axis over the windows: the spans from `firstWindow` on.
/// Channels that do not vary there take no part, so the result may be empty.
std::vector<FusionTerm> fitFusion(const ChannelGraphs& channels, std::span<const Interval> spans,
                                  std::size_t firstWindow);

/// An edge's coverage is the mean of its channels' coverages under their weights.
GraphSeries fuse(const ChannelGraphs& channels, std::span<const Interval> spans,
                 const std::vector<FusionTerm>& terms);

} // namespace murmr
