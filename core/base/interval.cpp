#include "core/base/interval.h"

#include <iterator>

namespace murmr {

IntervalSet::IntervalSet(std::vector<Interval> intervals) {
    if (!std::ranges::is_sorted(intervals, {}, &Interval::start)) {
        std::ranges::sort(intervals, {}, &Interval::start);
    }
    for (const Interval interval : intervals) {
        append(interval);
    }
}

void IntervalSet::append(Interval interval) {
    if (interval.isEmpty()) {
        return;
    }
    if (!m_intervals.empty() && interval.start <= m_intervals.back().end) {
        m_intervals.back().end = std::max(m_intervals.back().end, interval.end);
    } else {
        m_intervals.push_back(interval);
    }
}

std::span<const Interval> IntervalSet::overlapping(Interval span) const {
    if (span.isEmpty()) {
        return {};
    }
    const auto first = std::ranges::upper_bound(m_intervals, span.start, {}, &Interval::end);
    return {first, std::ranges::lower_bound(first, m_intervals.end(), span.end, {}, &Interval::start)};
}

Time IntervalSet::lengthWithin(Interval span, Time shortest) const {
    Time total{};
    for (const Interval interval : overlapping(span)) {
        const Time piece = interval.clippedTo(span).length();
        total += piece >= shortest ? piece : Time{};
    }
    return total;
}

Time IntervalSet::length() const {
    return lengthWithin({Time::min(), Time::max()});
}

IntervalSet IntervalSet::intersected(const IntervalSet& other) const {
    IntervalSet common;
    for (auto ours = begin(), theirs = other.begin(); ours != end() && theirs != other.end();) {
        common.append(ours->clippedTo(*theirs));
        ++(ours->end < theirs->end ? ours : theirs);
    }
    return common;
}

IntervalSet IntervalSet::united(const IntervalSet& other) const {
    std::vector<Interval> all;
    all.reserve(size() + other.size());
    std::ranges::merge(m_intervals, other.m_intervals, std::back_inserter(all), {}, &Interval::start,
                       &Interval::start);
    return IntervalSet(std::move(all));
}

IntervalSet IntervalSet::withoutShorterThan(Time shortest) const {
    IntervalSet kept = *this;
    std::erase_if(kept.m_intervals, [&](Interval interval) { return interval.length() < shortest; });
    return kept;
}

IntervalSet IntervalSet::gapsWithin(Interval span) const {
    IntervalSet gaps;
    for (const Interval interval : overlapping(span)) {
        gaps.append({span.start, interval.start});
        span.start = interval.end;
    }
    gaps.append(span);
    return gaps;
}

} // namespace murmr
