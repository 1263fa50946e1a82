#include "core/temporal/window_sample.h"

#include <algorithm>
#include <numeric>
#include <random>

namespace murmr {
namespace {

constexpr std::size_t mostSampledWindows = 16'000;
constexpr std::size_t longestBundle = 160;

struct Bundle {
    std::size_t session = 0;
    Indices pairs;
    Indices starts;

    std::size_t size() const { return pairs.size() * starts.size(); }
};

std::size_t partsOf(std::size_t count, std::size_t largest) {
    return (count + largest - 1) / largest;
}

/// Uneven, so that a rhythm in step with the windows is not always met at the same point of its cycle.
Indices jitteredStarts(std::size_t seconds, std::size_t length, std::mt19937_64& random) {
    Indices starts;
    const std::size_t step = length / 2;
    for (std::size_t start = 0; start + length <= seconds; start += step) {
        starts.push_back(std::min(start + random() % (step / 2 + 1), seconds - length));
    }
    return starts;
}

std::vector<Bundle> bundlesOf(const StudySeries& study, const Settings& settings, std::size_t mostPairs,
                              const Job& job) {
    const std::size_t length = settings.window.count();
    std::mt19937_64 random(settings.seed);
    std::vector<Bundle> bundles;
    for (std::size_t session = 0; session < study.size(); ++session) {
        job.checkpoint();
        const auto& series = study[session];
        const Indices starts = jitteredStarts(series.empty() ? 0 : series[0].seconds(), length, random);
        const std::size_t stretches = partsOf(starts.size(), longestBundle);
        for (std::size_t stretch = 0; stretch < stretches; ++stretch) {
            const Indices part(starts.begin() + starts.size() * stretch / stretches,
                               starts.begin() + starts.size() * (stretch + 1) / stretches);
            Indices pairs = allIndices(series.size());
            std::erase_if(pairs, [&](std::size_t pair) {
                return std::ranges::none_of(
                    part, [&](std::size_t start) { return isUsable(series[pair].window(start, length)); });
            });
            std::ranges::shuffle(pairs, random);
            const std::size_t count = partsOf(pairs.size(), mostPairs);
            for (std::size_t b = 0; b < count; ++b) {
                bundles.push_back({session,
                                   Indices(pairs.begin() + pairs.size() * b / count,
                                           pairs.begin() + pairs.size() * (b + 1) / count),
                                   part});
            }
        }
    }
    return bundles;
}

std::size_t windowsIn(const std::vector<Bundle>& bundles) {
    return std::transform_reduce(bundles.begin(), bundles.end(), std::size_t{0}, std::plus(),
                                 std::mem_fn(&Bundle::size));
}

std::vector<Bundle> sampledBundles(const StudySeries& study, const Settings& settings, const Job& job) {
    if (auto all = bundlesOf(study, settings, 6, job); windowsIn(all) <= mostSampledWindows) {
        return all;
    }
    // Smaller bundles reach more sessions.
    const auto all = bundlesOf(study, settings, 3, job);
    Indices chosen = allIndices(all.size() * mostSampledWindows / windowsIn(all));
    for (std::size_t& index : chosen) {
        index = index * all.size() / chosen.size();
    }
    return subsetOf(all, chosen);
}

using WindowTrack = std::vector<std::optional<std::size_t>>;

void linkTracks(const WindowTrack& from, const WindowTrack& to, std::size_t steps,
                std::vector<LaggedPair>& links) {
    for (std::size_t step = 0; step + steps < from.size(); ++step) {
        if (from[step] && to[step + steps]) {
            links.emplace_back(*from[step], *to[step + steps]);
        }
    }
}

} // namespace

WindowSample::WindowSample(const StudySeries& study, const Settings& settings, const Job& job)
    : m_seconds(settings.window.count()) {
    std::size_t firstMoment = 0;
    for (const Bundle& bundle : sampledBundles(study, settings, job)) {
        Grid& grid = m_grids.emplace_back();
        for (const std::size_t pair : bundle.pairs) {
            WindowTrack& indices = grid.emplace_back(bundle.starts.size());
            for (std::size_t step = 0; step < indices.size(); ++step) {
                const WindowValues window =
                    study[bundle.session][pair].window(bundle.starts[step], m_seconds);
                if (isUsable(window)) {
                    indices[step] = m_windows.size();
                    m_windows.push_back(window);
                    m_places.push_back({bundle.session, pair, bundle.starts[step]});
                    m_context.add(m_tracks.size(), firstMoment + step);
                }
            }
            m_tracks.push_back(&study[bundle.session][pair]);
        }
        firstMoment += bundle.starts.size() + m_context.reach;
    }
}

std::size_t WindowSample::independentSteps() const {
    // Short windows are tied together for longer, by the context that features look back on.
    constexpr std::size_t leastSeconds = 24;
    return std::max<std::size_t>(2, partsOf(leastSeconds, m_seconds / 2));
}

std::vector<LaggedPair> WindowSample::ownLinks(std::size_t steps) const {
    std::vector<LaggedPair> links;
    for (const Grid& grid : m_grids) {
        for (const WindowTrack& track : grid) {
            linkTracks(track, track, steps, links);
        }
    }
    return links;
}

std::vector<LaggedPair> WindowSample::groupLinks(std::size_t steps) const {
    std::vector<LaggedPair> links;
    for (const Grid& grid : m_grids) {
        for (const WindowTrack& from : grid) {
            for (const WindowTrack& to : grid) {
                if (&from != &to || grid.size() == 1) {
                    linkTracks(from, to, steps, links);
                }
            }
        }
    }
    return links;
}

} // namespace murmr
