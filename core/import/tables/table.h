#pragma once

#include "core/base/job.h"
#include "core/import/tables/csv_rows.h"
#include "core/import/tables/table_header.h"

#include <functional>

namespace murmr {

/// A delimited file as people and loggers save it, seen as a header and rows with one cell per column.
/// A column `v` of vectors such as `(1, 2, 3)` is seen as the columns `v.x`, `v.y` and `v.z`.
class Table {
public:
    using RowReader = std::function<void(const Cells& cells, std::int64_t line)>;

    /// Reads only the start of the file. Throws InputError.
    Table(TextSource source, const QSet<QString>& knownColumns);

    const QString& path() const { return m_source.path; }
    /// The file's name without its ending, or the name of the stream inside it.
    const QString& name() const { return m_source.name; }
    const std::vector<Column>& columns() const { return m_columns; }
    /// 0 for a table without a header.
    std::int64_t headerLine() const { return m_header.line; }
    char decimalMark() const { return m_decimalMark; }
    /// The first rows that fit the header.
    const std::vector<std::vector<std::string>>& sample() const { return m_sample; }

    /// Calls `read` for each row. A row of totals and a truncated last line are left out and reported as
    /// problems.
    void forEachRow(const RowReader& read, Problems& problems, const Job& job) const;

private:
    /// Whether the row is data, rather than a comment or the header once more.
    bool isData(CsvRows& rows) const;
    /// Leaves one cell per column of the header. False if the row cannot be made to fit.
    bool fitToHeader(Cells& cells) const;
    void splitVectors(const Cells& cells, Cells& split) const;
    void readSample();
    void findDecimalMark();
    /// Whether the last cell of a line without an end is only the start of what the column holds.
    bool looksCutOff(std::string_view cell) const;
    [[noreturn]] void refuseRow(const CsvRows& rows, std::size_t cellCount) const;

    TextSource m_source;
    TableHeader m_header;
    std::string m_firstName;
    std::vector<Column> m_columns;
    /// For each column of the header, 1 or the length of its vectors.
    std::vector<std::size_t> m_parts;
    /// Commas are both delimiters and decimal marks, so each number is two cells.
    bool m_hasSplitDecimals = false;
    char m_decimalMark = '.';
    std::vector<std::vector<std::string>> m_sample;
};

} // namespace murmr
