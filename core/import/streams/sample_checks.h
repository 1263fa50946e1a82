#pragma once

#include "core/import/streams/stamps.h"
#include "core/import/streams/stream_source.h"
#include "core/recording/geometry.h"

namespace murmr {

struct SortedSamples {
    std::vector<Time> times;
    /// For reorder().
    std::vector<std::size_t> order;
};

/// Throws InputError for a unit of time in doubt, and for a clock that restarts.
SortedSamples sortSamples(const Stamps& stamps, const StreamSource& source, Problems& problems);

/// Where a clock shows only whole seconds, spreads the rows of each second evenly over it.
void spreadWithinSeconds(std::vector<Time>& times, const QString& file, Problems& problems);

/// Throws UnmappedTable if metres were assumed and the positions are too far apart for a head's movements.
void checkLengthUnit(const std::vector<Vec3>& places, const StreamSource& source);

/// Reports the lost samples as a problem. Returns false if all `total` samples were lost.
bool reportLostSamples(const FaultCounter& lost, std::size_t total, const QString& file, Problems& problems);

} // namespace murmr
