#include "core/statistics/mathematics/bootstrap.h"

#include "core/statistics/mathematics/distributions.h"

#include <algorithm>
#include <functional>
#include <random>

namespace murmr::stats {
namespace {

constexpr std::size_t resampleCount = 4000;

Estimate expandedPercentiles(double value, std::span<const double> resampled, std::size_t sampleSize) {
    if (sampleSize < 2) {
        return {value};
    }
    const auto n = static_cast<double>(sampleSize);
    const double tail = normalTail(std::sqrt(n / (n - 1)) * studentCritical(0.025, n - 1));
    return {value, quantileOf(resampled, tail), quantileOf(resampled, 1 - tail)};
}

} // namespace

BootstrapMean::BootstrapMean(std::span<const double> values, std::uint64_t seed)
    : m_mean(summarise(values).mean), m_resampled(resampleCount) {
    const std::vector<double> known = knownOf(values);
    m_count = known.size();
    // Uses the engine directly, since the standard distributions differ between standard libraries.
    std::mt19937_64 engine(seed);
    for (double& mean : m_resampled) {
        for (std::size_t draw = 0; draw < m_count; ++draw) {
            mean += known[engine() % m_count];
        }
        mean = ratio(mean, static_cast<double>(m_count));
    }
}

Estimate BootstrapMean::estimate() const {
    return expandedPercentiles(m_mean, m_resampled, m_count);
}

Estimate BootstrapMean::minus(const BootstrapMean& other) const {
    std::vector<double> differences(resampleCount);
    std::ranges::transform(m_resampled, other.m_resampled, differences.begin(), std::minus());
    return expandedPercentiles(m_mean - other.m_mean, differences, std::min(m_count, other.m_count));
}

} // namespace murmr::stats
