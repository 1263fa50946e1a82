#include "core/statistics/window_means.h"

#include "core/base/parallel.h"
#include "core/numeric/unknown_values.h"
#include "core/statistics/timelines.h"
#include "core/temporal/dyad_series.h"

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
    parallelFor(bySession.size(), job, [&](std::size_t index) {
        if (bySession[index].empty()) {
            return;
        }
        const Session session = input.project.prepare(run.sessions[index], settings, job.silent());
        const StudySeries series = seriesOf({&session, 1}, features, settings, job.silent());
        std::size_t row = std::ranges::lower_bound(means.sessions, index) - means.sessions.begin();
        for (const PatternWindow* window : bySession[index]) {
            job.checkpoint();
            const WindowValues values =
                series[0]
                    .at(window->pair)
                    .window(window->window * settings.stride.count(), settings.window.count());
            for (std::size_t feature = 0; float& cell : means.points[row++]) {
                const Moments moments = momentsOf(values.subspan(feature++), features.size());
                cell = moments.count > 0 ? static_cast<float>(moments.mean) : 0;
            }
        }
    });
    return means;
}

} // namespace murmr::stats
