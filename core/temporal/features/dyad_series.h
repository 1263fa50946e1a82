#pragma once

#include "core/numeric/unknown_values.h"
#include "core/temporal/features/features.h"

namespace murmr {

/// A window's z-scores, second by second and within each second feature by feature.
using WindowValues = std::span<const float>;

/// One pair's features from `skip` on, z-scored over the session. A constant feature is 0; unknown stays NaN.
class DyadSeries {
public:
    DyadSeries() = default;
    DyadSeries(const Session& session, const Dyad& dyad, std::span<const Feature> features,
               const Settings& settings);

    std::size_t seconds() const { return m_seconds; }
    WindowValues window(std::size_t firstSecond, std::size_t length) const {
        return std::span(m_values).subspan(firstSecond * m_features, length * m_features);
    }

    /// Of a feature before z-scoring.
    const MeanSd& meanSd(std::size_t feature) const { return m_meanSds[feature]; }

    /// The mean of a feature's known values in a window, in its unit. Unknown without any.
    double meanIn(WindowValues window, std::size_t feature) const;

private:
    std::size_t m_features = 0;
    std::size_t m_seconds = 0;
    std::vector<float> m_values;
    std::vector<MeanSd> m_meanSds;
};

/// Whether at least half of the values are known, which a window needs to get a cluster.
bool isUsable(WindowValues window);

/// For each session, the series of its pairs.
using StudySeries = std::vector<std::vector<DyadSeries>>;

StudySeries seriesOf(std::span<const Session> sessions, std::span<const Feature> features,
                     const Settings& settings, const Job& job);

/// Of each feature, over all pairs.
std::vector<MeanSd> pooledMeanSds(const StudySeries& study, std::size_t features);

} // namespace murmr
