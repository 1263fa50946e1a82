#pragma once

#include "core/import/tables/column.h"
#include "core/import/text/text_lines.h"

#include <QSet>

namespace murmr {

struct TableHeader {
    char delimiter = ',';
    /// Numbered, in a table without a header. None in a file without rows.
    std::vector<Column> columns;
    /// The line of the names, or 0.
    std::int64_t line = 0;
    /// The data begins after this line, which may be a row of units.
    std::int64_t lastLine = 0;
};

/// Finds the delimiter and the row of column names among whatever stands above the data. Rows with the
/// keys in `knownColumns` are preferred.
TableHeader findHeader(const TextSource& source, const QSet<QString>& knownColumns);

} // namespace murmr
