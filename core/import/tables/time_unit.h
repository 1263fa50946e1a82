#pragma once

#include "core/import/tables/binding.h"

namespace murmr {

/// The unit, other than seconds, in which the stream's first stamps are dates of this century with a
/// plausible time step. The units' ranges do not overlap, so the result is unambiguous.
TimeUnit unitOfDates(const Table& table, const Binding& binding);

/// The unit that gives the first rows the most typical time step. It is a guess for the user to confirm.
TimeUnit likeliestUnit(const Table& table, const Binding& binding);

} // namespace murmr
