#pragma once

#include "core/coding/coding_data.h"
#include "core/report/content/source.h"

// A session in the formats of other programs.

namespace murmr::report {

/// The whole session's graph, with the edges above 0.
QByteArray graphMlOf(const SessionResult& session, Channel channel);
/// The windows' graphs. Each holds for its ownStretchOf(), since Gephi takes no overlapping times.
QByteArray gexfOf(const SessionResult& session, Channel channel);

/// Exact to the microsecond.
QByteArray rttmOf(const Session& session);

struct ElanFiles {
    QByteArray annotations;
    /// The session.json that tells our importer which tiers are whose speech.
    QByteArray description;
};

/// Speech, patterns and labels, rounded to ELAN's milliseconds, for a file in `folder`. Under pseudonyms it
/// links no media. Media that ELAN cannot link are reported as problems.
ElanFiles elanOf(const Source& source, std::size_t session, const Session& streams,
                 const coding::CodingData& codingData, const QString& folder, Problems& problems);

} // namespace murmr::report
