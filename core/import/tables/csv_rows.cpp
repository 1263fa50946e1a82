#include "core/import/tables/csv_rows.h"

#include "core/import/limits.h"

#include <algorithm>

namespace murmr {
namespace {

bool isSpaceOrTab(char letter) {
    return letter == ' ' || letter == '\t';
}

/// Tools such as Whisper separate with tabs and quote nothing, so a quotation may run on into a later row.
bool beginsTabbedRow(std::string_view line) {
    const std::size_t end = line.find_first_not_of("0123456789.,:");
    return end > 0 && line[end] == '\t';
}

} // namespace

CsvRows::CsvRows(const TextSource& source, char delimiter)
    : m_lines(source, largestTable), m_delimiter(delimiter), m_buffer(longestLine + 2, Qt::Uninitialized) {}

bool CsvRows::next() {
    while (readRow()) {
        if (hasOpenQuote() || !std::ranges::all_of(m_cells, &std::string_view::empty)) {
            return true;
        }
    }
    return false;
}

bool CsvRows::readRow() {
    m_cells.clear();
    m_cellStart = m_cellEnd = m_buffer.data();
    m_isQuoted = m_isRowDone = false;
    m_line = m_lines.number() + 1;
    std::size_t length = 0;
    while (!m_isRowDone && m_lines.next()) {
        length += m_lines.line().size();
        if (length > longestLine + 1 ||
            (m_isQuoted && m_delimiter == '\t' && beginsTabbedRow(m_lines.line()))) {
            break;
        }
        split(m_lines.line());
        m_isRowDone = !m_isQuoted;
    }
    return length > 0;
}

void CsvRows::split(std::string_view line) {
    while (!line.empty()) {
        line = m_isQuoted ? readQuoted(line) : readBare(afterBlanks(line));
    }
}

inline std::string_view CsvRows::readBare(std::string_view rest) {
    if (rest.front() == '"') {
        m_isQuoted = true;
        return rest.substr(1);
    }
    // Most of an import's time is spent here. Cells are so short that the standard library's search and copy
    // functions are no faster than a plain loop.
    const char delimiter = m_delimiter;
    const char* from = rest.data();
    char* to = m_cellEnd;
    for (char letter = *from++; letter != delimiter && letter != '\n'; letter = *from++) {
        *to++ = letter;
    }
    while (to != m_cellStart && isSpaceOrTab(to[-1])) {
        --to;
    }
    m_cellEnd = to;
    closeCell();
    return {from, rest.data() + rest.size()};
}

std::string_view CsvRows::readQuoted(std::string_view rest) {
    const std::size_t quote = rest.find('"');
    append(rest.substr(0, quote));
    if (quote == std::string_view::npos) {
        return {};
    }
    rest.remove_prefix(quote + 1);
    if (const std::string_view next = afterBlanks(rest); endsCell(next.front())) {
        m_isQuoted = false;
        closeCell();
        return next.substr(1);
    }
    append("\"");
    if (rest.find('"') != std::string_view::npos) {
        return rest.substr(rest.front() == '"' ? 1 : 0);
    }
    // The cell starts with a quotation but is not a quoted cell, so its opening mark is restored.
    append("\"");
    std::rotate(m_cellStart, m_cellEnd - 1, m_cellEnd);
    m_isQuoted = false;
    return readBare(rest);
}

inline std::string_view CsvRows::afterBlanks(std::string_view rest) const {
    while (isSpaceOrTab(rest.front()) && rest.front() != m_delimiter) {
        rest.remove_prefix(1);
    }
    return rest;
}

void CsvRows::append(std::string_view text) {
    m_cellEnd = std::ranges::copy(text, m_cellEnd).out;
}

inline void CsvRows::closeCell() {
    m_cells.emplace_back(m_cellStart, m_cellEnd);
    *m_cellEnd++ = ',';
    m_cellStart = m_cellEnd;
}

} // namespace murmr
