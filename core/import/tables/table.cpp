#include "core/import/tables/table.h"

#include "core/base/text.h"
#include "core/base/unknown.h"
#include "core/import/tables/vector_cells.h"
#include "core/import/text/fault_counter.h"
#include "core/import/text/number.h"
#include "core/import/text/time_reader.h"

#include <QFileInfo>

#include <algorithm>
#include <span>
#include <utility>

namespace murmr {
namespace {

constexpr std::size_t sampledRows = 200;
/// At this row, the file's lines are counted to reject an oversized table early. Counting lines is far
/// quicker than parsing them.
constexpr std::int64_t rowsOfLongTable = 500'000;

bool isSplitDecimals(const Cells& cells, std::size_t columns) {
    const auto isDigits = [](std::string_view cell) {
        return !cell.empty() && cell.find_first_not_of("0123456789-+eE") == std::string_view::npos;
    };
    bool fits = cells.size() == 2 * columns && std::ranges::all_of(cells, isDigits);
    for (std::size_t fraction = 1; fits && fraction < cells.size(); fraction += 2) {
        fits = cells[fraction].front() != '-';
    }
    return fits;
}

bool isClockOrDate(std::string_view cell) {
    return cell.find(':') != std::string_view::npos &&
           TimeReader().read(cell).outcome != TimeReader::Outcome::NotATime;
}

bool isTotalsRow(const Cells& cells) {
    constexpr std::array words{"total", "totals", "grand total", "sum", "summe", "gesamt", "mean", "average"};
    const std::string_view first = cells.empty() ? std::string_view() : cells.front();
    return first.size() > 2 && first.front() >= 'A' && std::ranges::any_of(words, [&](const char* word) {
               return QByteArrayView(first).compare(word, Qt::CaseInsensitive) == 0;
           });
}

} // namespace

Table::Table(TextSource source, const QSet<QString>& knownColumns)
    : m_source(std::move(source)), m_header(findHeader(m_source, knownColumns)),
      m_parts(m_header.columns.size(), 1) {
    if (!m_source.bytes) {
        m_source.name = QFileInfo(m_source.path).completeBaseName();
    }
    if (m_header.columns.empty()) {
        return;
    }
    m_firstName = m_header.columns.front().name.toStdString();
    readSample();
    findDecimalMark();
    for (std::size_t index = 0; index < m_parts.size(); ++index) {
        for (std::size_t part = 0; part < m_parts[index]; ++part) {
            Column& column = m_columns.emplace_back(m_header.columns[index]);
            if (m_parts[index] > 1) {
                column.name += QStringLiteral(".") + "xyzw"[part];
                column.key += "xyzw"[part];
            }
        }
    }
}

void Table::readSample() {
    std::vector<std::vector<std::string>> fitted;
    Cells parts;
    for (CsvRows rows(m_source, m_header.delimiter);
         rows.line() < m_header.lastLine + static_cast<std::int64_t>(sampledRows) && rows.next();) {
        if (!isData(rows)) {
            continue;
        }
        Cells& cells = rows.cells();
        if (fitted.empty() && m_header.delimiter == ',' && isSplitDecimals(cells, m_parts.size())) {
            m_hasSplitDecimals = true;
        }
        if (rows.hasOpenQuote() || !fitToHeader(cells)) {
            continue;
        }
        fitted.emplace_back(cells.begin(), cells.end());
        for (std::size_t index = 0; index < cells.size(); ++index) {
            parts.clear();
            appendVectorParts(cells[index], parts);
            const auto isNumber = [](std::string_view part) { return parseNumber(part).has_value(); };
            if (m_parts[index] == 1 && parts.size() > 1 && parts.size() <= longestVector &&
                std::ranges::all_of(parts, isNumber)) {
                m_parts[index] = parts.size();
            }
        }
    }

    for (const std::vector<std::string>& row : fitted) {
        splitVectors(Cells(row.begin(), row.end()), parts);
        m_sample.emplace_back(parts.begin(), parts.end());
    }
}

void Table::findDecimalMark() {
    int commasAhead = 0;
    bool hasComma = false;
    for (const std::vector<std::string>& row : m_sample) {
        for (const std::string_view cell : row) {
            const char mark = decimalMarkOf(cell);
            commasAhead += static_cast<int>(mark == ',') - static_cast<int>(mark == '.');
            hasComma = hasComma || (cell.find(',') != std::string_view::npos && parseNumber(cell, ','));
        }
    }
    const bool expectsComma = m_hasSplitDecimals || (m_header.delimiter == ';' && hasComma);
    m_decimalMark = commasAhead > 0 || (commasAhead == 0 && expectsComma) ? ',' : '.';
}

bool Table::isData(CsvRows& rows) const {
    const Cells& cells = rows.cells();
    if (rows.line() <= m_header.lastLine || rows.hasOpenQuote()) {
        return rows.line() > m_header.lastLine;
    }
    const std::string_view first = cells.front();
    const bool isComment =
        first.starts_with("```") || first.starts_with("# ") || (first.starts_with('#') && cells.size() == 1);
    const bool isHeader = first == m_firstName && cells.size() > 1 && m_parts.size() > 1 &&
                          textOf(cells[1]) == m_header.columns[1].name;
    return !isComment && !isHeader;
}

bool Table::fitToHeader(Cells& cells) const {
    const std::size_t count = m_parts.size();
    if (cells.size() > count) {
        joinBareVectors(cells);
    }
    while (cells.size() > count && cells.back().empty()) {
        cells.pop_back();
    }
    if (m_hasSplitDecimals) {
        if (!isSplitDecimals(cells, count)) {
            return false;
        }
        for (std::size_t index = 0; index < count; ++index) {
            cells[index] = cellsJoined(cells[2 * index], cells[2 * index + 1]);
        }
    } else if (cells.size() > count) {
        return false;
    }
    cells.resize(count);
    return true;
}

void Table::splitVectors(const Cells& cells, Cells& split) const {
    split.clear();
    for (std::size_t index = 0; index < cells.size(); ++index) {
        const std::size_t before = split.size();
        if (m_parts[index] > 1) {
            appendVectorParts(cells[index], split);
        }
        if (split.size() != before + m_parts[index]) {
            split.resize(before);
            split.insert(split.end(), m_parts[index], cells[index]);
        }
    }
}

bool Table::looksCutOff(std::string_view cell) const {
    if (opensVector(cell) || m_parts.back() > 1) {
        return !closesVector(cell) && !isMissingValue(cell);
    }
    // The sample may end with this very row.
    const auto above = std::span(m_sample).first(m_sample.size() - 1);
    const auto anyAbove = [&](auto test) {
        return std::ranges::any_of(above,
                                   [&](const auto& row) { return test(std::string_view(row.back())); });
    };
    // If the rows above all have the same number of characters after `mark`, a cell with fewer is cut off.
    const auto stopsEarlyAfter = [&](char mark) {
        const auto tailOf = [=](std::string_view text) {
            return text.size() - std::min(text.find(mark), text.size());
        };
        return above.size() >= 10 && !anyAbove([&](std::string_view other) {
                   return tailOf(other) != tailOf(above[0].back()) || tailOf(other) <= tailOf(cell);
               });
    };
    if (!above.empty() && isClockOrDate(above[0].back()) && !isMissingValue(cell)) {
        return !isClockOrDate(cell) || stopsEarlyAfter(':');
    }
    if (const std::optional<double> number = parseNumber(cell, m_decimalMark)) {
        return isKnown(*number) && stopsEarlyAfter(m_decimalMark);
    }
    const bool isDigitFirst = cell.find_first_of("0123456789") <= 1;
    return !anyAbove([&](std::string_view other) { return other == cell; }) &&
           anyAbove([&](std::string_view other) {
               return other.starts_with(cell) || (isDigitFirst && parseNumber(other, m_decimalMark));
           });
}

void Table::refuseRow(const CsvRows& rows, std::size_t cellCount) const {
    if (rows.hasOpenQuote()) {
        throw InputError({Text::phrase("A quotation mark is opened here and never closed."),
                          Text::phrase("Close it, or remove it."), path(), rows.line()});
    }
    throw InputError(
        {Text::phrase("The row has %1 fields, but the header names %2 columns.")
             .arg(cellCount)
             .arg(m_parts.size()),
         m_header.delimiter == ','
             ? Text::phrase(
                   "If numbers have decimal commas, as Unity writes them on a German or French system, they "
                   "cannot be told from separators: log with CultureInfo.InvariantCulture, or separate "
                   "fields with semicolons. Names with commas need quotation marks.")
             : Text::phrase(
                   "Name every column, and put quotation marks around names that hold the separator."),
         path(), rows.line()});
}

void Table::forEachRow(const RowReader& read, Problems& problems, const Job& job) const {
    const bool hasVectors = m_columns.size() > m_parts.size();
    FaultCounter totals;
    Cells split;
    std::size_t lastCount = m_parts.size();
    std::int64_t rowCount = 0;
    for (CsvRows rows(m_source, m_header.delimiter); rows.next();) {
        if (++rowCount % 4096 == 0) {
            job.checkpoint();
        }
        if (rowCount == rowsOfLongTable) {
            checkLineLimits(m_source, job);
        }
        if (!isData(rows)) {
            continue;
        }
        Cells& cells = rows.cells();
        if (isTotalsRow(cells) && !rows.hasOpenQuote()) {
            totals.add(rows.line());
            continue;
        }
        const std::size_t count = cells.size();
        const bool isShort = count < std::min(std::exchange(lastCount, count), m_parts.size());
        const bool fits = !rows.hasOpenQuote() && !(isShort && rows.isUnfinished()) && fitToHeader(cells);
        if (rows.isUnfinished() && !m_sample.empty() && (!fits || looksCutOff(cells.back()))) {
            problems.push_back(cutOffProblem(path(), rows.line()));
            break;
        }
        if (!fits) {
            refuseRow(rows, count);
        }
        if (hasVectors) {
            splitVectors(cells, split);
        }
        read(hasVectors ? split : cells, rows.line());
    }
    totals.report(problems, path(), Text::phrase("Rows of totals were left out: %1."));
}

} // namespace murmr
