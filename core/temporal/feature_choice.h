#pragma once

#include "core/temporal/features.h"

namespace murmr {

/// The requested features that the study has, less those that `features=auto` prunes. Notes say why each
/// went.
std::vector<Feature> chooseFeatures(std::span<const Session> sessions, const Settings& settings, Notes& notes,
                                    const Job& job);

} // namespace murmr
