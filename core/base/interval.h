#pragma once

#include "core/base/time.h"

#include <algorithm>
#include <span>
#include <vector>

namespace murmr {

/// The half-open span [start, end).
struct Interval {
    Time start{};
    Time end{};

    Time length() const { return end - start; }
    Time middle() const { return start + length() / 2; }
    bool isEmpty() const { return end <= start; }
    bool contains(Time time) const { return start <= time && time < end; }
    /// Empty where the two do not overlap.
    Interval clippedTo(Interval other) const {
        return {std::max(start, other.start), std::min(end, other.end)};
    }
    bool operator==(const Interval&) const = default;
};

/// Sorted intervals that have length, and neither overlap nor touch.
class IntervalSet {
public:
    IntervalSet() = default;
    /// Merges the intervals that overlap or touch, and drops those without length.
    explicit IntervalSet(std::vector<Interval> intervals);

    /// Adds an interval that starts no earlier than the last one.
    void append(Interval interval);

    const std::vector<Interval>& intervals() const { return m_intervals; }
    auto begin() const { return m_intervals.begin(); }
    auto end() const { return m_intervals.end(); }
    std::size_t size() const { return m_intervals.size(); }
    bool isEmpty() const { return m_intervals.empty(); }

    /// The intervals that overlap `span`, uncut.
    std::span<const Interval> overlapping(Interval span) const;
    bool contains(Time time) const { return !overlapping({time, time + 1us}).empty(); }
    /// The time inside `span`, in pieces that last at least `shortest` once cut to it.
    Time lengthWithin(Interval span, Time shortest = {}) const;
    Time length() const;

    IntervalSet intersected(const IntervalSet& other) const;
    IntervalSet united(const IntervalSet& other) const;
    IntervalSet withoutShorterThan(Time shortest) const;
    /// The parts of `span` that lie in none of the intervals.
    IntervalSet gapsWithin(Interval span) const;

    bool operator==(const IntervalSet&) const = default;

private:
    std::vector<Interval> m_intervals;
};

} // namespace murmr
