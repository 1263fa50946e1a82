#pragma once

#include "core/recording/handovers.h"
#include "core/report/content/source.h"

namespace murmr::report {

/// One session, with the measures that several parts of its report share. Spans are those of its Structure.
struct SessionFacts {
    SessionFacts(const Source& from, std::size_t session, const Job& job = Job());

    int size() const { return static_cast<int>(result.people.size()); }
    Interval whole() const { return result.structure.spans[wholeSession]; }
    std::size_t windowCount() const { return result.structure.windows().size(); }
    bool has(Channel channel) const { return result.structure.graphs.contains(channel); }
    /// Without coverage where the session lacks the channel.
    Edge edge(Channel channel, Pair pair, std::size_t span = wholeSession) const;
    Edge speech(int person, std::size_t span = wholeSession) const;
    /// The person's part of all speaking time. Unknown without their speech, or if no one spoke.
    double speakingShare(int person) const;
    /// The edge's weight as a share of the time that it was measured for.
    double rate(Edge measured, std::size_t span) const;
    /// The mean rate of the pairs that were measured for half of the span or more.
    double groupRate(Channel channel, std::size_t span) const;
    /// Whether the patterns are not weak, and any window of the session has one.
    bool showsPatterns() const;
    int handoversDuring(Interval span) const;
    /// Whether distances between people mean something.
    bool hasDistances() const { return has(Channel::Proximity) && !result.caveats.hasSeparateOrigins; }

    const Source& source;
    std::size_t index;
    const SessionResult& result;
    Session streams;
    /// In rising time.
    std::vector<Handover> handovers;
};

/// Of the known values; unknown without any.
double meanOfKnown(std::span<const double> values);

} // namespace murmr::report
