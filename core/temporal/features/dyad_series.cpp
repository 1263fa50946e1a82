#include "core/temporal/features/dyad_series.h"

#include "core/base/parallel.h"

#include <algorithm>
#include <ranges>

namespace murmr {

DyadSeries::DyadSeries(const Session& session, const Dyad& dyad, std::span<const Feature> features,
                       const Settings& settings)
    : m_features(features.size()) {
    for (std::size_t column = 0; column < m_features; ++column) {
        const std::vector<double> series = featureSeries(session, dyad, features[column], settings);
        const ZScore zScore(m_meanSds.emplace_back(meanSdOf(series)));
        m_seconds = series.size();
        m_values.resize(m_seconds * m_features);
        for (std::size_t second = 0; second < m_seconds; ++second) {
            m_values[second * m_features + column] = zScore(series[second]);
        }
    }
}

double DyadSeries::meanIn(WindowValues window, std::size_t feature) const {
    return m_meanSds[feature].mean +
           m_meanSds[feature].deviation * meanSdOf(window.subspan(feature), m_features).mean;
}

bool isUsable(WindowValues window) {
    return !window.empty() && 2 * std::ranges::count_if(window, [](float value) { return isKnown(value); }) >=
                                  std::ssize(window);
}

StudySeries seriesOf(std::span<const Session> sessions, std::span<const Feature> features,
                     const Settings& settings, const Job& job) {
    StudySeries study(sessions.size());
    parallelFor(sessions.size(), job, [&](std::size_t s) {
        study[s].resize(sessions[s].dyads.size());
        parallelFor(study[s].size(), job.silent(), [&](std::size_t pair) {
            study[s][pair] = DyadSeries(sessions[s], sessions[s].dyads[pair], features, settings);
        });
    });
    return study;
}

std::vector<MeanSd> pooledMeanSds(const StudySeries& study, std::size_t features) {
    std::vector<MeanSd> meanSd(features);
    for (const DyadSeries& series : study | std::views::join) {
        for (std::size_t feature = 0; feature < features; ++feature) {
            meanSd[feature] = pooled(meanSd[feature], series.meanSd(feature));
        }
    }
    return meanSd;
}

} // namespace murmr
