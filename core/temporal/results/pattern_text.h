#pragma once

#include "core/temporal/results/pattern_results.h"

// What is said about patterns and phases, in the user's language.

namespace murmr {

/// Whose patterns are meant.
enum class PatternLevel { Pairs, Groups };

const std::vector<Pattern>& patternsAt(PatternLevel level, const Patterns& patterns);

/// A few sentences in seconds, metres and shares of the time. They leave out what was not recorded.
QString behaviourText(const Pattern& pattern, PatternLevel level);

/// How long its episodes last, and how sure the model is of them.
QString episodesText(const Patterns& patterns, PatternLevel level, int cluster);

/// What weak structure means, and what to try next.
QString weakStructureText();
QString weakStructureAdvice();

} // namespace murmr
