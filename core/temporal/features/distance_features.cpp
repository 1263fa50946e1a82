#include "core/numeric/unknown_values.h"
#include "core/temporal/features/second_grid.h"

namespace murmr {
namespace {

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

/// summarise(the known values of each context).
template <typename Summarise>
Series overKnownContext(const Series& values, Summarise summarise) {
    Series results(values.size());
    Series observed(values.size());
    Series known;
    for (std::size_t row = 0; row < values.size(); ++row) {
        known.clear();
        const auto context =
            std::span(values).first(row + 1).last(std::min<std::size_t>(row + 1, contextSeconds));
        std::ranges::copy_if(context, std::back_inserter(known), isKnown);
        observed[row] = isKnown(values[row]) ? 1 : 0;
        results[row] = known.empty() ? unknown : summarise(known);
    }
    return whereObserved(std::move(results), observed, contextSeconds);
}

double meanOfContext(const Series& known) {
    return meanSdOf(known).mean;
}

} // namespace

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

Series leastDistance(const DyadStreams& streams) {
    return overKnownContext(meanDistance(streams),
                            [](const Series& known) { return std::ranges::min(known); });
}

Series distanceDeviation(const DyadStreams& streams) {
    return overKnownContext(meanDistance(streams),
                            [](const Series& known) { return meanSdOf(known).deviation; });
}

Series nearShare(const DyadStreams& streams) {
    return overKnownContext(nearness(streams), meanOfContext);
}

Series relativeSpeed(const DyadStreams& streams) {
    return distanceSeries(streams, [](double start, double end) { return std::abs(start - end); });
}

Series approachTrend(const DyadStreams& streams) {
    return overKnownContext(approachRate(streams), meanOfContext);
}

} // namespace murmr
