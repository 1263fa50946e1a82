#pragma once

#include "core/report/session_facts.h"

namespace murmr::report {

struct SessionPhase {
    Interval span;
    /// What was measured in it, in plain words.
    QString text;
};

/// One to six stretches that fill the analysed time. They part where speech, shared attention, closeness or
/// the pairs' patterns change by more than they do from moment to moment. Weak patterns play no part.
std::vector<SessionPhase> phasesOf(const SessionFacts& facts);

} // namespace murmr::report
