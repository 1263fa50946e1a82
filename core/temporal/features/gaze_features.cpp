#include "core/temporal/features/second_grid.h"

namespace murmr {
namespace {

/// The pair's joint attention, on whatever object.
struct PairGaze {
    explicit PairGaze(const DyadStreams& streams)
        : grid(streams), covered(grid.timeIn(streams.dyad.gazeCoverage)) {
        std::vector<Interval> all;
        for (const ObjectGaze& object : streams.dyad.jointFixations) {
            all.insert(all.end(), object.spans.begin(), object.spans.end());
        }
        joint = IntervalSet(std::move(all));
    }

    /// measure(joint seconds, covered seconds, stretches that overlap), for each context.
    template <typename Measure>
    Series overContext(const IntervalSet& stretches, Measure measure) const {
        const Series time = summedOverContext(grid.timeIn(joint));
        const Series counts = grid.touchingContext(stretches);
        Series values = summedOverContext(covered);
        for (std::size_t row = 0; row < values.size(); ++row) {
            values[row] = measure(time[row] / 1e6, values[row] / 1e6, counts[row]);
        }
        return whereObserved(std::move(values), covered, contextSeconds);
    }

    SecondGrid grid;
    Series covered;
    IntervalSet joint;
};

} // namespace

Series materialDiversity(const DyadStreams& streams) {
    const SecondGrid grid(streams);
    Series counts = grid.zeros();
    for (const ObjectGaze& object : streams.dyad.jointFixations) {
        grid.addPresence(object.spans, 0, contextSeconds, counts);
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

Series jointAttentionNow(const DyadStreams& streams) {
    const PairGaze gaze(streams);
    return whereObserved(combined(gaze.grid.timeIn(gaze.joint), gaze.covered, std::divides()), gaze.covered,
                         1);
}

Series jointAttentionDuration(const DyadStreams& streams) {
    return PairGaze(streams).overContext(
        {}, [](double joint, double covered, double) { return contextSeconds * joint / covered; });
}

Series jointAttentionRate(const DyadStreams& streams) {
    const PairGaze gaze(streams);
    return gaze.overContext(gaze.joint, [](double, double, double stretches) { return stretches; });
}

Series meanJointFixation(const DyadStreams& streams) {
    const PairGaze gaze(streams);
    return gaze.overContext(
        gaze.joint, [](double joint, double, double stretches) { return joint / std::max(stretches, 1.0); });
}

Series interFixationInterval(const DyadStreams& streams) {
    const PairGaze gaze(streams);
    return gaze.overContext(
        gaze.joint.gapsWithin({0s, longestSession}),
        [](double joint, double covered, double gaps) { return (covered - joint) / std::max(gaps, 1.0); });
}

Series objectEntropy(const DyadStreams& streams) {
    const SecondGrid grid(streams);
    const auto timeOn = [&](const ObjectGaze& object) {
        return summedOverContext(grid.timeIn(object.spans));
    };
    Series total = grid.zeros();
    for (const ObjectGaze& object : streams.dyad.jointFixations) {
        total = combined(std::move(total), timeOn(object), std::plus());
    }
    Series bits = grid.zeros();
    for (const ObjectGaze& object : streams.dyad.jointFixations) {
        bits = combined(std::move(bits), combined(timeOn(object), total, bitsOf), std::plus());
    }
    return whereObserved(std::move(bits), grid.timeIn(streams.dyad.gazeCoverage), contextSeconds);
}

} // namespace murmr
