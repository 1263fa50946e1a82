#pragma once

#include "core/import/tables/table.h"

namespace murmr {

/// A stream of a profile, with the column of a table for each of its roles.
class Binding {
public:
    Binding(const StreamProfile& stream, const std::vector<Column>& columns);

    const StreamProfile& stream() const { return *m_stream; }
    bool has(ColumnRole role) const { return columnOf(role) >= 0; }
    /// Whether `count` roles from `first` on all have a column.
    bool hasAll(ColumnRole first, int count = 3) const;
    bool hasIntervals() const;
    /// −1 without one.
    int columnOf(ColumnRole role) const { return m_columns[static_cast<std::size_t>(role)]; }

    /// The stream's columns that the table lacks, each by its first name.
    const QStringList& missingColumns() const { return m_missing; }
    /// No column is missing, and the roles are enough for the kind of stream.
    bool isComplete() const;

private:
    const StreamProfile* m_stream;
    std::array<int, columnRoleCount> m_columns{};
    QStringList m_missing;
};

/// The keys of all columns that the profiles name.
QSet<QString> columnKeysOf(const std::vector<Profile>& profiles);

/// The kind of stream that a file of the plain layout, such as gaze.csv, must hold.
std::optional<StreamKind> plainKindOf(const QString& path);

/// Whether the file's name and the table's signature are those that the profile is for.
bool isMeantFor(const Profile& profile, const Table& table);

/// The profile's streams that the table is complete for. They point into the profile.
std::vector<Binding> bindingsOf(const Profile& profile, const Table& table);

} // namespace murmr
