#include "core/import/tables/csv_rows.h"

#include "core/import/limits.h"

#include <algorithm>

namespace murmr {

CsvRows::CsvRows(const TextSource& source, char delimiter)
    : m_lines(source, largestTable), m_buffer(longestLine + 2, Qt::Uninitialized), m_start(m_buffer.data()) {
    csv_init(&m_parser, CSV_REPALL_NL);
    csv_set_delim(&m_parser, delimiter);
    csv_set_blk_size(&m_parser, 4096);
}

CsvRows::~CsvRows() {
    csv_free(&m_parser);
}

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
    m_used = 0;
    m_isRowDone = false;
    m_line = m_lines.number() + 1;
    std::size_t length = 0;
    while (!m_isRowDone && m_lines.next()) {
        const std::string_view text = m_lines.line();
        length += text.size();
        if (length > longestLine + 1) {
            break;
        }
        if (csv_parse(&m_parser, text.data(), text.size(), addCell, endRow, this) != text.size()) {
            throw std::bad_alloc();
        }
    }
    return length > 0;
}

void CsvRows::addCell(void* text, std::size_t size, void* rows) {
    auto& self = *static_cast<CsvRows*>(rows);
    char* cell = self.m_start + self.m_used;
    std::copy_n(static_cast<const char*>(text), size, cell);
    cell[size] = ',';
    self.m_used += size + 1;
    self.m_cells.emplace_back(cell, size);
}

void CsvRows::endRow(int /*terminator*/, void* rows) {
    static_cast<CsvRows*>(rows)->m_isRowDone = true;
}

} // namespace murmr
