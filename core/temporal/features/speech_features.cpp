#include "core/temporal/features/second_grid.h"

namespace murmr {
namespace {

/// What the two said while the speech of both is known.
struct PairSpeech {
    explicit PairSpeech(const DyadStreams& streams)
        : grid(streams), coverage(streams.a.speechCoverage.intersected(streams.b.speechCoverage)),
          a(streams.a.speech.withoutShorterThan(streams.settings.minSpeech).intersected(coverage)),
          b(streams.b.speech.withoutShorterThan(streams.settings.minSpeech).intersected(coverage)),
          covered(grid.timeIn(coverage)) {}

    Series countedOverContext(const Series& counts) const {
        return whereObserved(summedOverContext(counts), covered, contextSeconds);
    }

    SecondGrid grid;
    IntervalSet coverage;
    IntervalSet a;
    IntervalSet b;
    Series covered;
};

/// Microseconds of a context.
struct SpeakingTimes {
    double a;
    double b;
    double both;
    double total;
};

template <typename Measure>
Series speechSeries(const DyadStreams& streams, Measure measure) {
    const PairSpeech speech(streams);
    const Series a = summedOverContext(speech.grid.timeIn(speech.a));
    const Series b = summedOverContext(speech.grid.timeIn(speech.b));
    const Series both = summedOverContext(speech.grid.timeIn(speech.a.intersected(speech.b)));
    Series values = summedOverContext(speech.covered);
    for (std::size_t row = 0; row < values.size(); ++row) {
        values[row] = measure(SpeakingTimes{a[row], b[row], both[row], values[row]});
    }
    return whereObserved(std::move(values), speech.covered, contextSeconds);
}

/// The turns before which the other was the last to begin one.
IntervalSet turnsTakenOver(const IntervalSet& own, const IntervalSet& other) {
    IntervalSet taken;
    Time previous = Time::min();
    for (const Interval turn : own) {
        const auto next =
            std::ranges::upper_bound(other, std::exchange(previous, turn.start), {}, &Interval::start);
        taken.append(next != other.end() && next->start < turn.start ? turn : Interval{});
    }
    return taken;
}

} // namespace

Series speakingEntropy(const DyadStreams& streams) {
    return speechSeries(streams, [](SpeakingTimes t) {
        return bitsOf(t.a - t.both, t.total) + bitsOf(t.b - t.both, t.total) + bitsOf(t.both, t.total) +
               bitsOf(t.total - t.a - t.b + t.both, t.total);
    });
}

Series dominanceRatio(const DyadStreams& streams) {
    return speechSeries(streams,
                        [](SpeakingTimes t) { return std::abs(t.a - t.b) / std::max(t.a + t.b, 1.0); });
}

Series speechShare(const DyadStreams& streams) {
    return speechSeries(streams, [](SpeakingTimes t) { return (t.a + t.b - t.both) / t.total; });
}

Series overlapRate(const DyadStreams& streams) {
    return speechSeries(streams, [](SpeakingTimes t) { return t.both / t.total; });
}

Series quieterShare(const DyadStreams& streams) {
    return speechSeries(streams, [](SpeakingTimes t) { return std::min(t.a, t.b) / t.total; });
}

Series speechNow(const DyadStreams& streams) {
    const PairSpeech speech(streams);
    return whereObserved(
        combined(speech.grid.timeIn(speech.a.united(speech.b)), speech.covered, std::divides()),
        speech.covered, 1);
}

Series turnCount(const DyadStreams& streams) {
    const PairSpeech speech(streams);
    return speech.countedOverContext(
        combined(speech.grid.startsIn(speech.a), speech.grid.startsIn(speech.b), std::plus()));
}

Series turnSwitches(const DyadStreams& streams) {
    const PairSpeech speech(streams);
    return speech.countedOverContext(combined(speech.grid.startsIn(turnsTakenOver(speech.a, speech.b)),
                                              speech.grid.startsIn(turnsTakenOver(speech.b, speech.a)),
                                              std::plus()));
}

} // namespace murmr
