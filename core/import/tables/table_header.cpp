#include "core/import/tables/table_header.h"

#include "core/base/text.h"
#include "core/import/limits.h"
#include "core/import/tables/csv_rows.h"
#include "core/import/text/number.h"

#include <algorithm>
#include <tuple>

namespace murmr {
namespace {

constexpr int linesSearchedForHeader = 100;

struct HeaderCandidate {
    TableHeader header;
    int knownNames = 0;
    /// The cells that the rows below it fill.
    std::size_t cellsBelow = 0;

    auto rank() const {
        const bool hasNames = header.line > 0 && header.columns.size() > 1;
        return std::tuple(knownNames > 1 ? knownNames : 0, header.columns.size() > 1 && cellsBelow > 0,
                          hasNames, cellsBelow, header.columns.size());
    }
};

/// A number, a time or a vector: nothing that a column would be called.
bool looksLikeValue(std::string_view cell) {
    const std::size_t digit = cell.find_first_not_of("-+.([< ");
    const bool beginsWithDigit = digit != std::string_view::npos && cell[digit] >= '0' && cell[digit] <= '9';
    if (!beginsWithDigit) {
        return cell == "NaN";
    }
    return cell.find_first_not_of("0123456789-+.,:;/()[]<> \teETZAPM") == std::string_view::npos;
}

bool takeAsUnits(const Cells& cells, std::vector<Column>& columns) {
    std::vector<Column> withUnits = columns;
    int units = 0;
    for (std::size_t index = 0; index < std::min(cells.size(), columns.size()); ++index) {
        const QString text = textOf(cells[index]);
        const bool isName = columnNamed(text).key == columns[index].key;
        units += !isName && withUnits[index].setUnit(text == "min" ? "minutes" : text) ? 1 : 0;
    }
    if (units > 0) {
        columns = std::move(withUnits);
    }
    return units > 0;
}

HeaderCandidate candidateFrom(const Cells& cells, std::int64_t line, char delimiter,
                              const QSet<QString>& knownColumns) {
    HeaderCandidate candidate{{delimiter, {}, line, line}};
    QSet<QString> known;
    for (const std::string_view cell : cells) {
        const auto number = candidate.header.columns.size() + 1;
        const Column& column = candidate.header.columns.emplace_back(
            columnNamed(line > 0 && !cell.empty() ? textOf(cell) : QStringLiteral("column %1").arg(number)));
        if (knownColumns.contains(column.key)) {
            known.insert(column.key);
        }
    }
    candidate.knownNames = static_cast<int>(known.size());
    return candidate;
}

std::vector<HeaderCandidate> candidatesWith(char delimiter, const TextSource& start,
                                            const QSet<QString>& knownColumns) {
    std::vector<HeaderCandidate> candidates;
    for (CsvRows rows(start, delimiter); rows.next() && !rows.hasOpenQuote();) {
        Cells& cells = rows.cells();
        while (cells.back().empty()) {
            cells.pop_back();
        }
        if (cells.size() > mostColumns) {
            throw InputError({Text::phrase("The row has more than the limit of %1 columns.").arg(mostColumns),
                              Text::phrase("Leave out the columns that are not needed."), start.path,
                              rows.line()});
        }
        if (std::ranges::any_of(cells, looksLikeValue)) {
            if (candidates.empty()) {
                candidates.push_back(candidateFrom(cells, 0, delimiter, knownColumns));
            }
            candidates.back().cellsBelow += std::min(cells.size(), candidates.back().header.columns.size());
            continue;
        }
        HeaderCandidate* above = candidates.empty() ? nullptr : &candidates.back();
        const bool mayBeUnits =
            above != nullptr && above->cellsBelow == 0 && above->header.columns.size() > 1;
        HeaderCandidate candidate = candidateFrom(cells, rows.line(), delimiter, knownColumns);
        if (mayBeUnits && candidate.knownNames < 2 && takeAsUnits(cells, above->header.columns)) {
            above->header.lastLine = rows.line();
        } else if (std::ranges::none_of(candidates, [&](const HeaderCandidate& earlier) {
                       return std::ranges::equal(earlier.header.columns, candidate.header.columns, {},
                                                 &Column::name, &Column::name);
                   })) {
            candidates.push_back(std::move(candidate));
        }
    }
    return candidates;
}

} // namespace

TableHeader findHeader(const TextSource& source, const QSet<QString>& knownColumns) {
    QByteArray text;
    for (TextLines lines(source, largestTable);
         lines.number() < linesSearchedForHeader && text.size() < mebibyte && lines.next();) {
        text.append(QByteArrayView(lines.line()));
    }
    HeaderCandidate best;
    // Commas come last, since they may be decimal marks.
    for (const char delimiter : {'\t', ';', '|', ','}) {
        if (delimiter != ',' && !text.contains(delimiter)) {
            continue;
        }
        for (HeaderCandidate& candidate : candidatesWith(delimiter, {source.path, text}, knownColumns)) {
            if (candidate.rank() > best.rank()) {
                best = std::move(candidate);
            }
        }
    }
    // Spaces also stand inside names and titles, so they separate only where every word names a column.
    if (best.knownNames < 2) {
        for (HeaderCandidate& candidate : candidatesWith(' ', {source.path, text}, knownColumns)) {
            if (candidate.knownNames > 1 && candidate.knownNames == std::ssize(candidate.header.columns)) {
                return candidate.header;
            }
        }
    }
    return best.header;
}

} // namespace murmr
