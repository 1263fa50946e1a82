#pragma once

#include "core/recording/session.h"
#include "core/structure/fusion.h"
#include "core/structure/metrics.h"

namespace murmr {

/// Index 0 of a structure's spans is the whole session, and window w is span w + 1.
inline constexpr std::size_t wholeSession = 0;

constexpr std::size_t spanOfWindow(std::size_t window) {
    return window + 1;
}

/// The sociograms of a session and its windows.
struct Structure {
    std::vector<Interval> spans;
    /// Without the channels that no one in the session has.
    ChannelGraphs graphs;
    /// One per span, for each channel of `graphs`.
    std::map<Channel, std::vector<GraphMetrics>> metrics;
    std::vector<FusionTerm> fusion;

    /// The one whose middle is nearest.
    int windowAt(Time time) const;
    std::span<const Interval> windows() const { return std::span(spans).subspan(spanOfWindow(0)); }
};

/// The session must be longer than Settings::skip.
Structure computeStructure(const Session& session, const Settings& settings, const Job& job = Job());

/// The channels of `whole` over one span of the session, fused with the same weights.
Structure structureOver(Interval span, const Structure& whole, const Session& session,
                        const Settings& settings);

} // namespace murmr
