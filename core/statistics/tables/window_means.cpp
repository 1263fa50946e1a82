#include "core/statistics/tables/window_means.h"

#include "core/base/parallel.h"
#include "core/numeric/unknown_values.h"
#include "core/statistics/tables/timelines.h"
#include "core/temporal/features/dyad_series.h"

namespace murmr::stats {

WindowMeans windowMeansOf(const StatisticInput& input, const Job& job) {
    const Run& run = input.run;
    const Settings& settings = run.settings;
    const std::vector<Feature>& features = patternsOf(run).features;
    WindowMeans means;
    std::vector<std::vector<const PatternWindow*>> bySession(run.sessions.size());
    for (const PatternWindow& window : patternsOf(run).windows) {
        if (window.cluster != noCluster) {
            bySession.at(window.session).push_back(&window);
            means.clusters.push_back(window.cluster);
            means.sessions.push_back(window.session);
        }
    }
    means.points = Points(means.clusters.size(), features.size());
    std::vector<std::vector<MeanSd>> meanSd(bySession.size(), std::vector<MeanSd>(features.size()));
    const bool isOverStudy = patternsOf(run).method == PatternMethod::Markov;
    parallelFor(bySession.size(), job, [&](std::size_t index) {
        if (bySession[index].empty()) {
            return;
        }
        const Session session = input.project.prepare(run.sessions[index], settings, job.silent());
        const StudySeries series = seriesOf({&session, 1}, features, settings, job.silent());
        std::size_t row = std::ranges::lower_bound(means.sessions, index) - means.sessions.begin();
        for (const PatternWindow* window : bySession[index]) {
            job.checkpoint();
            const DyadSeries& pair = series[0].at(window->pair);
            const WindowValues values =
                pair.window(window->window * settings.stride.count(), settings.window.count());
            for (std::size_t feature = 0; float& cell : means.points[row++]) {
                const double mean = pair.meanIn(values, feature);
                cell = isOverStudy ? static_cast<float>(mean) : ZScore(pair.meanSd(feature))(mean);
                ++feature;
            }
        }
        meanSd[index] = pooledMeanSds(series, features.size());
    });
    for (std::size_t feature = 0; feature < features.size(); ++feature) {
        MeanSd overStudy;
        for (const std::vector<MeanSd>& session : meanSd) {
            overStudy = pooled(overStudy, session[feature]);
        }
        for (std::size_t row = 0; row < means.points.size(); ++row) {
            float& cell = means.points[row][feature];
            cell = isOverStudy ? ZScore(overStudy)(cell) : cell;
            cell = isKnown(cell) ? cell : 0;
        }
    }
    return means;
}

} // namespace murmr::stats
