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
SortedSamples sortSamples(const Stamps& stamps, const StreamSource& source, Notes& notes);

/// Where a clock shows only whole seconds, spreads the rows of each second evenly over it.
void spreadWithinSeconds(std::vector<Time>& times, const QString& file, Notes& notes);

/// Throws UnmappedTable if metres were assumed, and no head would move among these places.
void checkLengthUnit(const std::vector<Vec3>& places, const StreamSource& source);

/// Adds a note on the lost samples. False if none of the `total` is left.
bool reportLostSamples(const Flaw& lost, std::size_t total, const QString& file, Notes& notes);

} // namespace murmr
