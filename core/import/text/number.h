#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace murmr {

/// The value of a cell that is a finite number in C syntax; otherwise unknown. Loops over every cell use this
/// to avoid the cost of the std::optional from parseNumber().
double usualNumber(std::string_view cell, char decimalMark);

/// An empty cell, or a way of writing "no value": `NaN`, `∞`, `n/a`, `#DIV/0!` and their translations.
bool isMissingValue(std::string_view cell);

/// Rewrites a number from human or spreadsheet notation into C syntax. `decimalMark` is the file's. Returns
/// nullopt for other text, and for `1,234` where the comma may as well separate thousands.
std::optional<std::string> plainNumber(std::string_view cell, char decimalMark);

/// Unknown for a missing value, and nothing for text that is no number.
std::optional<double> parseNumber(std::string_view cell, char decimalMark = '.');

/// The decimal mark that a number must have been written with, or 0 if it does not tell.
char decimalMarkOf(std::string_view cell);

} // namespace murmr
