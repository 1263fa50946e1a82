#pragma once

#include "core/temporal/features/feature_series.h"

namespace murmr {

/// The seconds that features are given for.
class SecondGrid {
public:
    SecondGrid(const Settings& settings, Time duration)
        : m_first(settings.skip.count()), m_end(std::max(m_first, floorSecond(duration))) {}
    explicit SecondGrid(const DyadStreams& streams) : SecondGrid(streams.settings, streams.duration) {}

    Series zeros() const { return Series(m_end - m_first); }

    /// Calls visit(row, time inside that second) for each second that each interval overlaps, in order.
    template <typename Visit>
    void forEachOverlap(const IntervalSet& intervals, Visit visit) const {
        for (const Interval& interval : intervals) {
            const Interval inside = interval.clippedTo({atSecond(m_first), atSecond(m_end)});
            for (auto s = floorSecond(inside.start); !inside.isEmpty() && atSecond(s) < inside.end; ++s) {
                visit(s - m_first, inside.clippedTo({atSecond(s), atSecond(s + 1)}).length());
            }
        }
    }

    /// Microseconds in each second. As whole numbers, their sums are exact.
    Series timeIn(const IntervalSet& intervals) const {
        Series time = zeros();
        forEachOverlap(intervals,
                       [&](std::int64_t row, Time part) { time[row] += static_cast<double>(part.count()); });
        return time;
    }

    /// How many intervals start in each second.
    Series startsIn(const IntervalSet& intervals) const {
        Series starts = zeros();
        addStarts(intervals, starts);
        return starts;
    }

    void addStarts(const IntervalSet& intervals, Series& starts) const {
        for (const Interval interval : intervals.overlapping({atSecond(m_first), atSecond(m_end)})) {
            if (const std::int64_t row = floorSecond(interval.start) - m_first; row >= 0) {
                ++starts[row];
            }
        }
    }

    /// Adds 1, once, to the rows [row − before, row + after) around the rows that the intervals overlap.
    void addPresence(const IntervalSet& intervals, std::int64_t before, std::int64_t after,
                     Series& counts) const {
        std::int64_t next = 0;
        forEachOverlap(intervals, [&](std::int64_t row, Time) {
            for (next = std::max(next, row - before); next < std::min(row + after, std::ssize(counts));
                 ++next) {
                ++counts[next];
            }
        });
    }

    /// How many intervals overlap each second's context.
    Series touchingContext(const IntervalSet& intervals) const {
        Series counts = zeros();
        for (std::int64_t second = m_first; double& count : counts) {
            ++second;
            count = static_cast<double>(
                intervals
                    .overlapping({atSecond(std::max(second - contextSeconds, m_first)), atSecond(second)})
                    .size());
        }
        return counts;
    }

private:
    std::int64_t m_first;
    std::int64_t m_end;
};

Series summedOverContext(const Series& values);

/// Makes a value unknown where its second, or over half of the `lookBack` seconds up to it, were not
/// observed.
Series whereObserved(Series values, const Series& coveredTime, std::size_t lookBack);

/// combine(first[i], second[i]) for each second.
template <typename Combine>
Series combined(Series first, const Series& second, Combine combine) {
    std::ranges::transform(first, second, first.begin(), combine);
    return first;
}

/// The entropy term of `part` of `whole`, in bits.
inline double bitsOf(double part, double whole) {
    return part > 0 && part < whole ? -part / whole * std::log2(part / whole) : 0;
}

} // namespace murmr
