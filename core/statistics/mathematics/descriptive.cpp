#include "core/statistics/mathematics/descriptive.h"

#include "core/numeric/unknown_values.h"

#include <algorithm>
#include <numeric>

namespace murmr::stats {

Summary summarise(std::span<const double> values) {
    const MeanSd meanSd = meanSdOf(values);
    const auto count = static_cast<double>(meanSd.count);
    Summary summary{count, meanSd.mean, meanSd.deviation * std::sqrt(ratio(count, count - 1))};
    for (const double value : values) {
        summary.least = std::fmin(summary.least, value);
        summary.most = std::fmax(summary.most, value);
    }
    return summary;
}

std::vector<double> knownOf(std::span<const double> values) {
    std::vector<double> known(values.begin(), values.end());
    std::erase_if(known, [](double value) { return !isKnown(value); });
    return known;
}

double quantileOf(std::span<const double> values, double share) {
    std::vector<double> known = knownOf(values);
    if (known.empty()) {
        return unknown;
    }
    const double place = share * static_cast<double>(known.size() - 1);
    const auto lower = known.begin() + static_cast<std::ptrdiff_t>(place);
    std::ranges::nth_element(known, lower);
    const double upper = lower + 1 == known.end() ? *lower : *std::min_element(lower + 1, known.end());
    return std::lerp(*lower, upper, place - std::floor(place));
}

std::vector<double> sharesOf(std::span<const double> counts) {
    const std::vector<double> known = knownOf(counts);
    const double total = std::reduce(known.begin(), known.end());
    std::vector<double> shares(counts.size());
    std::ranges::transform(counts, shares.begin(), [&](double count) { return ratio(count, total); });
    return shares;
}

double entropyOf(std::span<const double> counts) {
    const std::vector<double> shares = knownOf(sharesOf(counts));
    double sum = 0;
    for (const double share : shares) {
        sum += share > 0 ? share * std::log2(1 / share) : 0;
    }
    return shares.empty() ? unknown : sum;
}

} // namespace murmr::stats
