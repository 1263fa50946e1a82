#include "core/temporal/feature_series.h"

#include <algorithm>
#include <cmath>

namespace murmr {
namespace {

using Series = std::vector<double>;

/// The seconds that features are given for.
class SecondGrid {
public:
    explicit SecondGrid(const DyadStreams& streams)
        : m_first(streams.settings.skip.count()), m_end(std::max(m_first, floorSecond(streams.duration))) {}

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

private:
    std::int64_t m_first;
    std::int64_t m_end;
};

Series summedOverContext(const Series& values) {
    Series sums(values.size());
    double sum = 0;
    for (std::size_t row = 0; row < values.size(); ++row) {
        sum += values[row] - (row >= contextSeconds ? values[row - contextSeconds] : 0);
        sums[row] = sum;
    }
    return sums;
}

Series whereObserved(Series values, const Series& coveredTime, std::size_t lookBack) {
    std::size_t observed = 0;
    for (std::size_t row = 0; row < values.size(); ++row) {
        observed += coveredTime[row] > 0 ? 1 : 0;
        observed -= row >= lookBack && coveredTime[row - lookBack] > 0 ? 1 : 0;
        if (coveredTime[row] == 0 || 2 * observed < std::min(row + 1, lookBack)) {
            values[row] = unknown;
        }
    }
    return values;
}

/// Of the part of a context in which the speech of both is known.
struct SpeakingTimes {
    double a;
    double b;
    double both;
    double total;
};

template <typename Measure>
Series speechSeries(const DyadStreams& streams, Measure measure) {
    const SecondGrid grid(streams);
    const IntervalSet coverage = streams.a.speechCoverage.intersected(streams.b.speechCoverage);
    const auto turnsOf = [&](const Member& member) {
        return member.speech.withoutShorterThan(streams.settings.minSpeech).intersected(coverage);
    };
    const IntervalSet turnsA = turnsOf(streams.a);
    const IntervalSet turnsB = turnsOf(streams.b);
    const Series covered = grid.timeIn(coverage);
    const Series a = summedOverContext(grid.timeIn(turnsA));
    const Series b = summedOverContext(grid.timeIn(turnsB));
    const Series both = summedOverContext(grid.timeIn(turnsA.intersected(turnsB)));
    Series values = summedOverContext(covered);
    for (std::size_t row = 0; row < values.size(); ++row) {
        values[row] = measure(SpeakingTimes{a[row], b[row], both[row], values[row]});
    }
    return whereObserved(std::move(values), covered, contextSeconds);
}

template <typename Measure>
Series distanceSeries(const DyadStreams& streams, Measure measure) {
    const auto& distances = streams.dyad.distances;
    const auto at = [&](std::size_t second) {
        return second < distances.size() ? distances[second] : unknown;
    };
    Series values = SecondGrid(streams).zeros();
    std::size_t second = streams.settings.skip.count();
    for (double& value : values) {
        value = measure(at(second), at(second + 1));
        ++second;
    }
    return values;
}

} // namespace

Series speakingEntropy(const DyadStreams& streams) {
    return speechSeries(streams, [](SpeakingTimes t) {
        double bits = 0;
        for (const double time : {t.a - t.both, t.b - t.both, t.both, t.total - t.a - t.b + t.both}) {
            if (time > 0 && time < t.total) {
                bits -= time / t.total * std::log2(time / t.total);
            }
        }
        return bits;
    });
}

Series dominanceRatio(const DyadStreams& streams) {
    return speechSeries(streams,
                        [](SpeakingTimes t) { return std::abs(t.a - t.b) / std::max(t.a + t.b, 1.0); });
}

Series materialDiversity(const DyadStreams& streams) {
    const SecondGrid grid(streams);
    Series counts = grid.zeros();
    for (const ObjectGaze& object : streams.dyad.jointFixations) {
        std::int64_t next = 0;
        grid.forEachOverlap(object.spans, [&](std::int64_t row, Time) {
            for (next = std::max(next, row); next < std::min(row + contextSeconds, std::ssize(counts));
                 ++next) {
                ++counts[next];
            }
        });
    }
    return whereObserved(std::move(counts), grid.timeIn(streams.dyad.gazeCoverage), contextSeconds);
}

Series jointFixationCount(const DyadStreams& streams) {
    const SecondGrid grid(streams);
    Series counts = grid.zeros();
    for (const ObjectGaze& object : streams.dyad.jointFixations) {
        grid.forEachOverlap(object.spans, [&](std::int64_t row, Time) { ++counts[row]; });
    }
    return whereObserved(std::move(counts), grid.timeIn(streams.dyad.gazeCoverage), 1);
}

Series meanDistance(const DyadStreams& streams) {
    return distanceSeries(streams, [](double start, double end) { return (start + end) / 2; });
}

Series nearness(const DyadStreams& streams) {
    return distanceSeries(streams, [near = streams.settings.nearMetres](double start, double) {
        return isKnown(start) ? static_cast<double>(start <= near) : unknown;
    });
}

Series approachRate(const DyadStreams& streams) {
    return distanceSeries(streams, [](double start, double end) { return start - end; });
}

} // namespace murmr
