#include "core/import/tables/time_unit.h"

#include "core/base/quantile.h"
#include "core/base/unknown.h"
#include "core/import/text/number.h"
#include "core/import/text/time_reader.h"

namespace murmr {
namespace {

/// In the table's own unit; 0 where the rows do not tell.
struct Pace {
    double stamp = 0;
    /// From one sample to the next, or from an interval's start to its end.
    double step = 0;
};

Pace paceOf(const Table& table, const Binding& binding) {
    const bool hasIntervals = binding.hasIntervals();
    std::vector<double> stamps;
    std::vector<double> steps;
    for (const std::vector<std::string>& row : table.sample()) {
        const auto number = [&](ColumnRole role) {
            return binding.has(role)
                       ? parseNumber(row[binding.columnOf(role)], table.decimalMark()).value_or(unknown)
                       : unknown;
        };
        const double stamp = number(hasIntervals ? ColumnRole::Start : ColumnRole::Stamp);
        if (!isKnown(stamp)) {
            continue;
        }
        const double length =
            binding.has(ColumnRole::End) ? number(ColumnRole::End) - stamp : number(ColumnRole::Duration);
        const double step = hasIntervals || stamps.empty() ? length : std::abs(stamp - stamps.back());
        if (step > 0) {
            steps.push_back(step);
        }
        stamps.push_back(stamp);
    }
    return {middleValue(stamps), binding.stream().kind == StreamKind::Objects ? 0 : middleValue(steps)};
}

} // namespace

TimeUnit unitOfDates(const Table& table, const Binding& binding) {
    constexpr double year2000 = 946'684'800;
    constexpr double century = 100 * 365.25 * 86'400;
    // Each unit with its clock's reading, in seconds, at the start of 1970.
    constexpr std::array<std::pair<TimeUnit, double>, 5> clocks{
        {{TimeUnit::Milliseconds, 0},
         {TimeUnit::Microseconds, 0},
         {TimeUnit::Nanoseconds, 0},
         {TimeUnit::Ticks, 62'135'596'800},
         {TimeUnit::Days, toSeconds(spreadsheetDayOf1970)}}};
    const Pace pace = paceOf(table, binding);
    for (const auto& [unit, epoch] : clocks) {
        const double since2000 = pace.stamp * secondsPer(unit) - epoch - year2000;
        const double step = pace.step * secondsPer(unit);
        const bool isBelievable =
            step == 0 ? unit != TimeUnit::Days : step >= 1e-4 && step <= (binding.hasIntervals() ? 600 : 3);
        if (since2000 >= 0 && since2000 < century && isBelievable) {
            return unit;
        }
    }
    return TimeUnit::Unstated;
}

TimeUnit likeliestUnit(const Table& table, const Binding& binding) {
    if (const TimeUnit unit = unitOfDates(table, binding); unit != TimeUnit::Unstated) {
        return unit;
    }
    const double step = paceOf(table, binding).step;
    const double longestUsual = binding.hasIntervals() ? 30 : 2;
    for (const TimeUnit unit : {TimeUnit::Seconds, TimeUnit::Milliseconds, TimeUnit::Microseconds}) {
        if (step * secondsPer(unit) <= longestUsual) {
            return unit;
        }
    }
    return TimeUnit::Nanoseconds;
}

} // namespace murmr
