#pragma once

#include "core/report/content/session_facts.h"

namespace murmr::report {

/// Something that happened, in words that describe and never judge.
struct Finding {
    QString text;
    Interval span;
    /// An open question about it for the team, or nothing.
    QString question;
    /// Those whom it concerns; no one for the whole group.
    std::vector<int> people;
};

using Findings = std::vector<Finding>;

// Each returns the findings that the data supports, the most telling first.
Findings speechFindings(const SessionFacts& facts);
Findings gazeFindings(const SessionFacts& facts);
Findings placeFindings(const SessionFacts& facts);
Findings splitFindings(const SessionFacts& facts);

/// All of them, with the kinds taking turns, so that the first few cover every channel.
Findings findingsOf(const SessionFacts& facts);

} // namespace murmr::report
