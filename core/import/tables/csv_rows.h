#pragma once

#include "core/import/text/text_lines.h"

#include <csv.h>

#include <string>
#include <string_view>
#include <vector>

namespace murmr {

using Cells = std::vector<std::string_view>;

/// The rows of delimited text, through libcsv. Rows without any content are skipped.
class CsvRows {
public:
    CsvRows(const TextSource& source, char delimiter);
    ~CsvRows();
    CsvRows(const CsvRows&) = delete;
    CsvRows& operator=(const CsvRows&) = delete;

    bool next();
    /// Trimmed and unquoted. They lie one after the other in memory, with a comma between them, until next().
    Cells& cells() { return m_cells; }
    /// Where the row begins.
    std::int64_t line() const { return m_line; }
    /// The file stops in the line that this row begins in.
    bool isUnfinished() const { return m_lines.isUnfinished() && m_lines.number() == m_line; }
    /// The row opens quotes that the file, or the longest line allowed, does not close.
    bool hasOpenQuote() const { return !m_isRowDone; }

private:
    bool readRow();
    static void addCell(void* text, std::size_t size, void* rows);
    static void endRow(int terminator, void* rows);

    TextLines m_lines;
    csv_parser m_parser{};
    /// Never grows, since the cells point into it.
    QByteArray m_buffer;
    char* m_start = nullptr;
    std::size_t m_used = 0;
    Cells m_cells;
    std::int64_t m_line = 0;
    bool m_isRowDone = true;
};

} // namespace murmr
