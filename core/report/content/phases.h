#pragma once

#include "core/report/content/session_facts.h"

namespace murmr::report {

/// One of the model's phases, as a session has it.
struct SessionPhase {
    int cluster = 0;
    IntervalSet spans;
    /// Its name, and who spoke in it.
    QString text;
};

/// In the order in which they first appear. Where the run has no phases, they are found in this session
/// alone.
std::vector<SessionPhase> phasesOf(const SessionFacts& facts);

} // namespace murmr::report
