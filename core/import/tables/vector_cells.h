#pragma once

#include "core/import/tables/csv_rows.h"

// Cells that hold a vector as Unity prints it.

namespace murmr {

inline constexpr std::size_t longestVector = 4;

/// The text from one cell of a row to a later one.
std::string_view cellsJoined(std::string_view first, std::string_view last);

bool opensVector(std::string_view cell);
bool closesVector(std::string_view cell);

/// Mends vectors that were written without quotes, and so fell into several cells.
void joinBareVectors(Cells& cells);

/// Appends the parts of `(1, 2, 3)`, or of `(1,5, 2,5, 3,5)`; nothing for another cell.
void appendVectorParts(std::string_view cell, Cells& parts);

} // namespace murmr
