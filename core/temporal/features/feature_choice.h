#pragma once

#include "core/temporal/features/features.h"

#include <span>

namespace murmr {

/// What `features=auto` makes of a feature.
struct FeatureVerdict {
    enum class Outcome { Kept, Missing, Constant, Correlated, Blurs };

    Feature feature = Feature::EntropySpeaking;
    Outcome outcome = Outcome::Kept;
    /// The variance if constant, r if correlated, and otherwise how the silhouette changes without it.
    double value = unknown;
    /// What it is correlated with.
    std::optional<Feature> twin;

    /// A translated sentence.
    Phrase reason() const;
};

/// For every feature, in their order. Of two that are correlated, the earlier stays.
std::vector<FeatureVerdict> judgeFeatures(std::span<const Session> sessions, const Settings& settings,
                                          const Job& job);

/// The requested features that the study has, less those that `features=auto` prunes. A problem says why each
/// went.
std::vector<Feature> chooseFeatures(std::span<const Session> sessions, const Settings& settings,
                                    Problems& problems, const Job& job);

} // namespace murmr
