#pragma once

#include "core/import/tables/binding.h"

namespace murmr {

/// The unit in which the stream's first stamps are dates of this century with a believable pace, if that is
/// not seconds. No two units share such numbers, so this is no guess.
TimeUnit unitOfDates(const Table& table, const Binding& binding);

/// The unit that gives the stream's first rows the most usual pace: a guess for the user to confirm.
TimeUnit likeliestUnit(const Table& table, const Binding& binding);

} // namespace murmr
