#pragma once

#include "core/import/text/text_lines.h"

#include <string_view>
#include <vector>

namespace murmr {

using Cells = std::vector<std::string_view>;

/// The rows of delimited text, as in RFC 4180, but a quotation mark that neither opens nor closes a cell is
/// text. Rows without any content are skipped. Debian and conda-forge have no CSV library in common.
class CsvRows {
public:
    CsvRows(const TextSource& source, char delimiter);
    ~CsvRows() = default;
    CsvRows(const CsvRows&) = delete;
    CsvRows& operator=(const CsvRows&) = delete;

    bool next();
    /// Trimmed and unquoted. They lie one after the other in memory, with a comma between them, until next().
    Cells& cells() { return m_cells; }
    /// Where the row begins.
    std::int64_t line() const { return m_line; }
    /// The file stops in the line that this row begins in.
    bool isUnfinished() const { return m_lines.isUnfinished() && m_lines.number() == m_line; }
    /// The row opens quotes that are not closed before the next row, the longest line allowed or the end.
    bool hasOpenQuote() const { return !m_isRowDone; }

private:
    bool readRow();
    void split(std::string_view line);
    // Each takes the rest of a line, which ends in a line feed, and returns what it leaves of it.
    std::string_view readBare(std::string_view rest);
    std::string_view readQuoted(std::string_view rest);
    std::string_view afterBlanks(std::string_view rest) const;

    bool endsCell(char character) const { return character == m_delimiter || character == '\n'; }
    void append(std::string_view text);
    void closeCell();

    TextLines m_lines;
    char m_delimiter;
    /// Never grows, since the cells point into it.
    QByteArray m_buffer;
    char* m_cellStart = nullptr;
    char* m_cellEnd = nullptr;
    Cells m_cells;
    std::int64_t m_line = 0;
    bool m_isQuoted = false;
    bool m_isRowDone = true;
};

} // namespace murmr
