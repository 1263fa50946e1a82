#include "core/statistics/pattern_summaries.h"

#include "core/statistics/pattern_rules.h"
#include "core/statistics/timelines.h"

namespace murmr {
namespace {

/// A cluster's windows, from the nearest to its mean code to the farthest.
Indices byTypicality(const std::vector<PatternWindow>& windows, int cluster) {
    Indices members = allIndices(windows.size());
    std::erase_if(members, [&](std::size_t i) { return windows[i].cluster != cluster; });
    std::vector<double> distances(windows.size());
    for (std::size_t axis = 0; axis < latentSize; ++axis) {
        double mean = 0;
        for (const std::size_t i : members) {
            mean += windows[i].latent.at(axis) / static_cast<double>(members.size());
        }
        for (const std::size_t i : members) {
            distances[i] += std::pow(windows[i].latent.at(axis) - mean, 2);
        }
    }
    std::ranges::sort(members, {}, [&](std::size_t i) { return std::pair(distances[i], i); });
    return members;
}

/// From the least alike to the most.
enum class Kinship { None, SameSession, SamePair, Overlapping };

Kinship kinshipOf(const PatternWindow& first, const PatternWindow& second, const Settings& settings) {
    if (first.session != second.session) {
        return Kinship::None;
    }
    if (first.pair != second.pair) {
        return Kinship::SameSession;
    }
    return std::abs(first.window - second.window) * settings.stride < settings.window ? Kinship::Overlapping
                                                                                      : Kinship::SamePair;
}

Indices typicalWindowsOf(const Run& run, int cluster, std::size_t count) {
    const std::vector<PatternWindow>& windows = run.patterns->windows;
    const Indices ranked = byTypicality(windows, cluster);
    Indices chosen;
    const auto chooseAmong = [&](std::size_t candidates, Kinship closest) {
        for (std::size_t rank = 0; rank < candidates && chosen.size() < count; ++rank) {
            if (std::ranges::all_of(chosen, [&](std::size_t other) {
                    return kinshipOf(windows[ranked[rank]], windows[other], run.settings) <= closest;
                })) {
                chosen.push_back(ranked[rank]);
            }
        }
    };
    // Variety must not bring in a window from the pattern's fringe.
    const std::size_t nearerHalf = (ranked.size() + 1) / 2;
    chooseAmong(nearerHalf, Kinship::None);
    chooseAmong(nearerHalf, Kinship::SameSession);
    chooseAmong(ranked.size(), Kinship::SamePair);
    return chosen;
}

} // namespace

std::vector<PatternSummary> summarisePatterns(const StatisticInput& input, std::size_t windowsPerPattern,
                                              const Job& job) {
    const int clusters = stats::clusterCount(input.run);
    const stats::WindowMeans means = stats::windowMeansOf(input, job.part(0, 0.8));
    const auto rules =
        stats::patternRules(stats::TreeGrower(means.points, job.part(0.8, 1)), means.clusters, clusters, job);
    std::vector<PatternSummary> summaries;
    for (int cluster = 0; cluster < clusters; ++cluster) {
        job.checkpoint();
        const auto rule = std::ranges::find(rules, cluster, &stats::PatternRule::cluster);
        summaries.push_back({rule == rules.end() ? Text::tr("No short rule singles this pattern out.")
                                                 : stats::ruleSentence(*rule, input.run.patterns->features),
                             typicalWindowsOf(input.run, cluster, windowsPerPattern)});
    }
    return summaries;
}

} // namespace murmr
