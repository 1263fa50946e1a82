#pragma once

#include "core/temporal/features/dyad_series.h"
#include "core/temporal/features/indicators.h"

namespace murmr {

/// Indices into the sessions, pairsOf() and Settings::windowsIn().
struct WindowPlace {
    std::int32_t session = 0;
    std::int32_t pair = 0;
    std::int32_t window = 0;
};

/// What both methods read of a study.
struct StudyWindows {
    StudyWindows(std::span<const Session> sessions, std::span<const Feature> used, const Settings& chosen,
                 const Job& job);
    // `values` points into `series`.
    StudyWindows(const StudyWindows&) = delete;
    StudyWindows& operator=(const StudyWindows&) = delete;

    std::size_t size() const { return places.size(); }
    StepRange stepsOf(std::int32_t window) const;

    std::vector<Feature> features;
    Settings settings;
    StudySeries series;
    std::vector<SessionIndicators> indicators;

    /// The usable windows. Pairs are in the order of comesBefore(), and each pair's windows in time.
    std::vector<WindowPlace> places;
    std::vector<WindowValues> values;
    /// The mean of each indicator.
    Points behaviour;
};

} // namespace murmr
