#include "core/statistics/mathematics/correlation.h"

#include "core/statistics/mathematics/distributions.h"

#include <algorithm>

namespace murmr::stats {

std::vector<double> ranksOf(std::span<const double> values) {
    std::vector<std::pair<double, std::size_t>> sorted(values.size());
    for (std::size_t i = 0; i < values.size(); ++i) {
        sorted[i] = {values[i], i};
    }
    std::ranges::sort(sorted);
    std::vector<double> ranks(values.size());
    for (std::size_t first = 0, last = 0; first < sorted.size(); first = last) {
        while (last < sorted.size() && sorted[last].first <= sorted[first].first + roundingError) {
            ++last;
        }
        for (std::size_t i = first; i < last; ++i) {
            ranks[sorted[i].second] = static_cast<double>(first + 1 + last) / 2;
        }
    }
    return ranks;
}

CrossProducts& CrossProducts::operator+=(const CrossProducts& other) {
    xx += other.xx;
    xy += other.xy;
    yy += other.yy;
    return *this;
}

double CrossProducts::correlation() const {
    return std::min(xx, yy) > roundingError ? std::clamp(xy / std::sqrt(xx * yy), -1.0, 1.0) : unknown;
}

double RankCorrelation::p() const {
    if (!isKnown(rho) || count < 3) {
        return unknown;
    }
    const double unexplained = 1 - rho * rho;
    return unexplained > 0 ? 2 * studentTail(std::abs(rho) * std::sqrt((count - 2) / unexplained), count - 2)
                           : 0;
}

RankCorrelation spearman(std::span<const double> first, std::span<const double> second) {
    std::vector<double> x;
    std::vector<double> y;
    for (std::size_t i = 0; i < first.size(); ++i) {
        if (isKnown(first[i]) && isKnown(second[i])) {
            x.push_back(first[i]);
            y.push_back(second[i]);
        }
    }
    x = ranksOf(x);
    y = ranksOf(y);
    const auto count = static_cast<double>(x.size());
    CrossProducts products;
    for (std::size_t i = 0; i < x.size(); ++i) {
        const double dx = x[i] - (count + 1) / 2;
        const double dy = y[i] - (count + 1) / 2;
        products += {dx * dx, dx * dy, dy * dy};
    }
    return {products.correlation(), count};
}

LabelCrossProducts laggedCrossProducts(std::span<const std::int32_t> labels, int labelCount,
                                       std::span<const double> values, int lag) {
    std::vector<double> counts(labelCount);
    std::vector<double> sums(labelCount);
    double count = 0;
    double sum = 0;
    double squares = 0;
    // Offsets from one of the values leave a constant series at exactly 0.
    double origin = unknown;
    for (std::ptrdiff_t i = std::max(0, -lag); i < std::ssize(labels) - std::max(0, lag); ++i) {
        if (labels[i] >= 0 && isKnown(values[i + lag])) {
            origin = isKnown(origin) ? origin : values[i + lag];
            const double offset = values[i + lag] - origin;
            counts[labels[i]] += 1;
            sums[labels[i]] += offset;
            count += 1;
            sum += offset;
            squares += offset * offset;
        }
    }
    LabelCrossProducts products{count, std::vector<CrossProducts>(labelCount)};
    for (int label = 0; count > 0 && label < labelCount; ++label) {
        const double share = counts[label] / count;
        products.byLabel[label] = {counts[label] * (1 - share), sums[label] - share * sum,
                                   squares - sum * sum / count};
    }
    return products;
}

} // namespace murmr::stats
