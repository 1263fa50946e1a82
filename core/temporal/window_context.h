#pragma once

#include "core/numeric/points.h"

namespace murmr {

/// Whose windows speak for one that is in doubt: nobody's, its own pair's, or also the rest of its group's.
enum class ContextScope { None, Pair, Group };

/// Where windows lie in time. They are ordered by track, and within one by moment.
struct WindowContext {
    /// For each window; shared by those of one pair.
    Labels tracks;
    /// For each window; shared by those of one group that start together, and counted on in time. The moments
    /// of different groups are more than `reach` apart.
    Labels moments;
    /// The moments in half a window.
    std::int32_t reach = 1;

    void add(std::size_t track, std::size_t moment) {
        tracks.push_back(static_cast<std::int32_t>(track));
        moments.push_back(static_cast<std::int32_t>(moment));
    }
};

/// The chance of each centre for each point, with a normal distribution of this variance around each.
Points chancesOf(const Points& points, const Points& centres, float variance);

/// The likeliest cluster of each window, given its own chances and those of the windows that overlap it by
/// half or more. These count for odds of about 20 to 1 at most, so a clear case stays as it is.
Labels settledByContext(const Points& chances, const WindowContext& context, ContextScope scope);

} // namespace murmr
