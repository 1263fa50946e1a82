#pragma once

#include "core/report/content/content.h"
#include "core/report/content/findings.h"
#include "core/report/content/render_request.h"

// The parts that reports are put together from. One without blocks is left out.

namespace murmr::report {

Blocks firstPageOf(const SessionFacts& facts, const Findings& findings);
Blocks sociogramsOf(const SessionFacts& facts);
Blocks timelineOf(const SessionFacts& facts);
Blocks pairTableOf(const SessionFacts& facts);
Blocks keyMomentsOf(const SessionFacts& facts, const Findings& findings, const Job& job);
Blocks completenessOf(const SessionFacts& facts);

Blocks validationOf(const Source& source, const Job& job);
Blocks methodsOf(const Source& source);

/// What a reader must know about the run, and about those of its windows, before anything else.
QStringList cautionsOf(const Source& source, std::span<const PatternWindow> windows);
Sociogram sociogramOf(const SessionResult& session, Channel channel);

/// Adds the user's title and notes to a report that has its first section, and then the chosen sections,
/// which `makers` has in the order of `choices`.
Report completed(Report report, const Source& source, const Options& options,
                 const std::vector<SectionChoice>& choices,
                 const std::vector<std::function<Blocks()>>& makers);

} // namespace murmr::report
