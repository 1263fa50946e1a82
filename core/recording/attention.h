#pragma once

#include "core/recording/session.h"

namespace murmr {

/// What one person's gaze offers for joint attention, on the shared clock.
struct Attention {
    GazeSource source = GazeSource::None;
    /// Without the ignored objects.
    std::vector<ObjectGaze> objects;
    IntervalSet coverage;
    /// Set where nothing names what the person looks at, so that only converging rays can tell.
    std::optional<RayStream> bareRays;
};

/// Picks the best gaze that an aligned participant has: rays on the scene's objects, named objects, bare
/// rays, and last the direction of the head.
Attention attentionOf(const Participant& participant, const std::vector<SceneObject>& scene, bool headAsGaze,
                      const Settings& settings, Interval sessionSpan, const Job& job);

/// Where two people look at the same thing. Its coverage is empty if their kinds of gaze cannot be compared.
Attention jointAttention(const Attention& first, const Attention& second, const Job& job);

} // namespace murmr
