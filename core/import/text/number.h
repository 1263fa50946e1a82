#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace murmr {

/// The value of a cell that is a finite number as C writes it; otherwise unknown. For the loops over every
/// cell, which it spares the cost of parseNumber()'s optional.
double usualNumber(std::string_view cell, char decimalMark);

/// An empty cell, or a way of writing "no value": `NaN`, `∞`, `n/a`, `#DIV/0!` and their translations.
bool isMissingValue(std::string_view cell);

/// A number as people and spreadsheets write it, as C would. `decimalMark` is the one that the file uses.
/// Nothing for other text, and for `1,234` where the comma may as well separate thousands.
std::optional<std::string> plainNumber(std::string_view cell, char decimalMark);

/// Unknown for a missing value, and nothing for text that is no number.
std::optional<double> parseNumber(std::string_view cell, char decimalMark = '.');

/// The decimal mark that a number must have been written with, or 0 if it does not tell.
char decimalMarkOf(std::string_view cell);

} // namespace murmr
