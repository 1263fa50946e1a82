#pragma once

#include "core/temporal/results/pattern_results.h"

namespace murmr {

/// The patterns of windows with these mean indicators, without their profiles. Each gets a different short
/// name, from phrases that hold in at least two thirds of its windows and tell it best from the others. Where
/// phrases do not tell two apart, a measured amount does. A name describes behaviour without judging it.
std::vector<Pattern> namedPatterns(const Points& behaviour, const Labels& labels, std::size_t clusters);

/// An automatic name without the phrases that rest on indicators which are unknown in `behaviour`. Where none
/// is left, it is the cluster's number. A name that the user gave stays as it is.
QString nameForKnown(const QString& name, int cluster, std::span<const float> behaviour);

/// Those names are data, and so English. This is one in the user's language; any other name stays as it is.
QString patternTitle(const QString& name);

} // namespace murmr
