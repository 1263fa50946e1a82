#include "core/statistics/mathematics/contingency.h"

#include "core/statistics/mathematics/distributions.h"

#include <algorithm>

namespace murmr::stats {

Tertiles::Tertiles(std::span<const double> values)
    : m_lower(quantileOf(values, 1.0 / 3) + roundingError),
      m_upper(quantileOf(values, 2.0 / 3) + roundingError) {}

std::int32_t Tertiles::binOf(double value) const {
    return isKnown(value) ? static_cast<int>(value > m_lower) + static_cast<int>(value > m_upper) : -1;
}

double ChiSquare::p() const {
    return isKnown(statistic) ? chiSquareTail(statistic, degreesOfFreedom()) : unknown;
}

double ChiSquare::cramersV() const {
    return std::sqrt(ratio(statistic, total * (std::min(filledRows, filledColumns) - 1)));
}

ChiSquare chiSquareOf(std::span<const double> counts, std::size_t columns) {
    std::vector<double> rowSums(counts.size() / columns);
    std::vector<double> columnSums(columns);
    ChiSquare test;
    for (std::size_t i = 0; i < counts.size(); ++i) {
        rowSums[i / columns] += counts[i];
        columnSums[i % columns] += counts[i];
        test.total += counts[i];
    }
    test.filledRows = static_cast<int>(std::ssize(rowSums) - std::ranges::count(rowSums, 0));
    test.filledColumns = static_cast<int>(std::ssize(columnSums) - std::ranges::count(columnSums, 0));
    if (test.filledRows < 2 || test.filledColumns < 2) {
        return test;
    }
    test.statistic = 0;
    for (std::size_t i = 0; i < counts.size(); ++i) {
        if (const double expected = rowSums[i / columns] * columnSums[i % columns] / test.total;
            expected > 0) {
            test.statistic += (counts[i] - expected) * (counts[i] - expected) / expected;
            test.smallestExpected = std::fmin(test.smallestExpected, expected);
        }
    }
    return test;
}

} // namespace murmr::stats
