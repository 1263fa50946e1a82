#include "core/statistics/tables/timelines.h"

#include "core/statistics/mathematics/descriptive.h"

namespace murmr::stats {

const Patterns& patternsOf(const Run& run) {
    static const Patterns none;
    return run.patterns ? *run.patterns : none;
}

int clusterCount(const Run& run) {
    return static_cast<int>(patternsOf(run).clusters.size());
}

QStringList patternNames(const Run& run) {
    QStringList names;
    std::ranges::transform(patternsOf(run).clusters, std::back_inserter(names), &Pattern::name);
    return names;
}

QStringList featureTitles(const Run& run) {
    QStringList titles;
    std::ranges::transform(patternsOf(run).features, std::back_inserter(titles), featureTitle);
    return titles;
}

std::vector<ChartSeries> patternSeries(const Run& run) {
    std::vector<ChartSeries> series;
    for (int cluster = 0; const QString& name : patternNames(run)) {
        series.push_back({.name = name, .cluster = cluster++});
    }
    return series;
}

std::vector<std::vector<double>> patternSharesBySession(const Run& run) {
    std::vector counts(run.sessions.size(), std::vector<double>(clusterCount(run)));
    for (const PatternWindow& window : patternsOf(run).windows) {
        if (window.cluster != noCluster) {
            counts.at(window.session).at(window.cluster) += 1;
        }
    }
    std::ranges::transform(counts, counts.begin(), sharesOf);
    return counts;
}

std::vector<Step> Timeline::steps() const {
    std::vector<Step> all;
    for (std::size_t window = 1; window < clusters.size(); ++window) {
        if (clusters[window - 1] != noCluster && clusters[window] != noCluster) {
            all.push_back({window, clusters[window - 1], clusters[window]});
        }
    }
    return all;
}

std::vector<Timeline> timelinesOf(const Run& run) {
    std::vector<Timeline> timelines;
    for (std::size_t index = 0; index < run.sessions.size(); ++index) {
        const SessionResult& session = run.sessions[index];
        const std::vector<Pair> pairs = pairsOf(static_cast<int>(session.people.size()));
        std::optional<std::int32_t> pair;
        for (const PatternWindow& window : run.windowsOf(index)) {
            if (window.cluster == noCluster) {
                continue;
            }
            if (std::exchange(pair, window.pair) != window.pair) {
                timelines.push_back({index, pairs.at(window.pair),
                                     std::vector(session.structure.windows().size(), noCluster)});
            }
            timelines.back().clusters.at(window.window) = window.cluster;
        }
    }
    return timelines;
}

} // namespace murmr::stats
