#pragma once

#include "core/temporal/patterns.h"

namespace murmr {

/// A different short name for each pattern, from the features in which its profile stands out most. Names
/// compare with the pair's own average, as the z-scores do, and describe behaviour without judging it.
QStringList patternNames(std::span<const Pattern> patterns, std::span<const Feature> features);

/// Those names are data, and so English. This is one in the user's language; any other name stays as it is.
QString patternTitle(const QString& name);

} // namespace murmr
