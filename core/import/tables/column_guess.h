#pragma once

#include "core/import/tables/table.h"

namespace murmr {

/// Whether most of the column's first cells are numbers, clock times or dates.
bool holdsTimes(const Table& table, std::size_t column);

/// The streams that the names of the columns suggest, the most likely first.
std::vector<StreamProfile> guessStreams(const Table& table);

} // namespace murmr
