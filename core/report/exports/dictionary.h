#pragma once

#include <QString>

#include <optional>

namespace murmr::report {

/// In English, as the columns' names are.
struct ColumnMeaning {
    /// Empty for text and for plain numbers.
    QString unit;
    QString meaning;
};

std::optional<ColumnMeaning> meaningOf(const QString& table, const QString& column);

} // namespace murmr::report
