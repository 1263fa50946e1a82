#include "core/temporal/features/summaries.h"

namespace murmr {

std::vector<float> summaryOf(WindowValues window, std::size_t features) {
    std::vector<float> summary;
    for (std::size_t feature = 0; feature < features; ++feature) {
        const MeanSd meanSd = meanSdOf(window.subspan(feature), features);
        summary.insert(summary.end(),
                       {static_cast<float>(meanSd.mean), static_cast<float>(meanSd.deviation)});
    }
    return summary;
}

Points plainSummaries(std::span<const WindowValues> windows, std::size_t features) {
    Points summaries(windows.size(), 2 * features);
    for (std::size_t i = 0; i < windows.size(); ++i) {
        std::ranges::copy(summaryOf(windows[i], features), summaries[i].begin());
    }
    return comparablePoints(std::move(summaries));
}

Points comparablePoints(Points points) {
    // A value that is nearly always 0 has z-scores in the dozens, which would outweigh all others.
    constexpr float limit = 4;
    return filledFromNeighbours(standardised(std::move(points), limit));
}

} // namespace murmr
