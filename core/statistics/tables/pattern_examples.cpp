#include "core/statistics/tables/pattern_examples.h"

namespace murmr {
namespace {

/// The windows of the pattern, or those that lie wholly in an episode of the phase.
Indices windowsIn(const Run& run, PatternLevel level, int cluster) {
    const Patterns& patterns = *run.patterns;
    Indices members = allIndices(patterns.windows.size());
    std::erase_if(members, [&](std::size_t i) {
        const PatternWindow& window = patterns.windows[i];
        if (level == PatternLevel::Pairs || window.cluster == noCluster) {
            return window.cluster != cluster;
        }
        const Interval span = run.sessions[window.session].structure.windows()[window.window];
        return std::ranges::none_of(
            patterns.episodesOf(window.session, wholeGroup), [&](const Episode& episode) {
                return episode.cluster == cluster && span.clippedTo(episode.span) == span;
            });
    });
    return members;
}

/// Sorts the members by distance from their mean latent vector, nearest first.
Indices byTypicality(const std::vector<PatternWindow>& windows, Indices members) {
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

} // namespace

Indices examplesOf(const Run& run, PatternLevel level, int cluster, std::size_t count) {
    const std::vector<PatternWindow>& windows = run.patterns->windows;
    const Indices ranked = byTypicality(windows, windowsIn(run, level, cluster));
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

} // namespace murmr
