#pragma once

#include "core/base/interval.h"
#include "core/import/streams/stream_source.h"
#include "core/import/tables/axes.h"
#include "core/import/tables/binding.h"
#include "core/import/text/time_reader.h"

#include <unordered_map>

namespace murmr {

/// The values of one stream in the current row of a table, in seconds and metres along Unity's axes.
/// A cell that cannot be read throws InputError with its line and column.
class Fields {
public:
    Fields(const Table& table, const Profile& profile, Binding binding, Problems& problems);

    void moveTo(const Cells& cells, std::int64_t line) {
        m_cells = &cells;
        m_line = line;
    }
    std::int64_t line() const { return m_line; }
    const QString& file() const { return m_table.path(); }
    const Binding& binding() const { return m_binding; }
    /// As far as the rows so far tell.
    StreamSource source() const;

    /// Empty without such a column.
    std::string_view text(ColumnRole role) const {
        return m_binding.has(role) ? (*m_cells)[m_binding.columnOf(role)] : std::string_view();
    }
    /// In metres or radians where the role has such a unit. Unknown if the value or the column is missing.
    double number(ColumnRole role) const;
    /// The three roles from `first` on. An axis without a column is 0.
    Vec3 vector(ColumnRole first) const { return m_axes.vector(ownVector(first)); }
    std::optional<Time> time(ColumnRole role = ColumnRole::Stamp) {
        const auto [outcome, time] = m_times[static_cast<std::size_t>(role)].read(text(role));
        if (outcome != TimeReader::Outcome::Read && outcome != TimeReader::Outcome::Missing) {
            refuseTime(role, outcome);
        }
        return outcome == TimeReader::Outcome::Read ? std::optional(time) : std::nullopt;
    }
    std::optional<Interval> interval();
    /// Nothing for a table without one.
    std::optional<Rotation> rotation();
    Vec3 rayDirection() const;
    bool isValid();

    /// Euler angles were taken as degrees, yet none was larger than a turn in radians.
    bool hasDoubtfulAngles() const;

private:
    const Column& columnOf(ColumnRole role) const { return m_table.columns()[m_binding.columnOf(role)]; }
    double unusualNumber(ColumnRole role) const;
    Vec3 ownVector(ColumnRole first) const;
    void setUpTimes(const Profile& profile, Problems& problems);
    void setUpScales(const Profile& profile);
    void refuseTwinColumns() const;
    bool judgeValidity() const;
    [[noreturn]] void refuseTime(ColumnRole role, TimeReader::Outcome outcome) const;
    [[noreturn]] void refuseCell(ColumnRole role, const Phrase& what, const Phrase& remedy) const;

    const Table& m_table;
    Binding m_binding;
    Axes m_axes;
    /// For Stamp, Start, End and Duration.
    std::array<TimeReader, 4> m_times;
    std::array<double, columnRoleCount> m_scales{};
    bool m_assumesSeconds = false;
    bool m_assumesMetres = false;
    bool m_assumesDegrees = false;
    double m_largestAngle = 0;
    std::unordered_map<std::string, bool> m_validity;
    const Cells* m_cells = nullptr;
    std::int64_t m_line = 0;
};

} // namespace murmr
