#include "core/import/tables/vector_cells.h"

#include <algorithm>
#include <memory>

namespace murmr {

std::string_view cellsJoined(std::string_view first, std::string_view last) {
    return {std::to_address(first.begin()), std::to_address(last.end())};
}

bool opensVector(std::string_view cell) {
    return cell.starts_with('(') || cell.starts_with('[') || cell.starts_with('<');
}

bool closesVector(std::string_view cell) {
    return cell.ends_with(')') || cell.ends_with(']') || cell.ends_with('>');
}

void joinBareVectors(Cells& cells) {
    auto kept = cells.begin();
    for (auto cell = cells.begin(); cell != cells.end(); ++cell) {
        const auto first = cell;
        if (opensVector(*cell)) {
            const auto limit = cell + std::min<std::ptrdiff_t>(longestVector, cells.end() - cell);
            const auto last = std::find_if(cell, limit, closesVector);
            cell = last != limit ? last : cell;
        }
        *kept++ = cellsJoined(*first, *cell);
    }
    cells.erase(kept, cells.end());
}

void appendVectorParts(std::string_view cell, Cells& parts) {
    if (cell.size() < 2 || !opensVector(cell) || !closesVector(cell)) {
        return;
    }
    std::string_view rest = cell.substr(1, cell.size() - 2);
    std::string_view separator = rest.find(", ") == std::string_view::npos ? "," : ", ";
    separator = rest.find(';') == std::string_view::npos ? separator : ";";
    for (std::size_t end = 0; end != std::string_view::npos;) {
        rest.remove_prefix(std::min(rest.find_first_not_of(' '), rest.size()));
        end = rest.find(separator);
        parts.push_back(rest.substr(0, end));
        rest.remove_prefix(end == std::string_view::npos ? 0 : end + separator.size());
    }
}

} // namespace murmr
