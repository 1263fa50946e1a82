#include "core/numeric/umap.h"

#include "core/base/parallel.h"
#include "core/numeric/neighbours.h"
#include "core/numeric/projection.h"
#include "core/numeric/umap_layout.h"

#include <algorithm>
#include <cmath>
#include <random>

namespace murmr {
namespace {

/// Weights that fall from 1 at the nearest distinct neighbour, at the rate that makes them add up to `total`.
std::vector<UmapEdge> membershipsOf(std::span<const Neighbour> neighbours, float total) {
    const auto distinct = std::ranges::find_if(neighbours, [](const Neighbour& n) { return n.distance > 0; });
    const float nearest = distinct == neighbours.end() ? 0 : distinct->distance;
    std::vector<UmapEdge> edges(neighbours.size());
    // The sum is convex in the rate, so Newton's method climbs to it from 0 without overshooting.
    float rate = 0;
    for (int round = 0; round < 20; ++round) {
        float excess = -total;
        float slope = 0;
        for (std::size_t i = 0; i < edges.size(); ++i) {
            const float beyond = std::max(neighbours[i].distance - nearest, 0.0F);
            edges[i] = {neighbours[i].index, std::exp(-rate * beyond)};
            excess += edges[i].weight;
            slope += beyond * edges[i].weight;
        }
        if (excess < 1e-3F || slope < 1e-12F) {
            break;
        }
        rate += excess / slope;
    }
    return edges;
}

/// The fuzzy union of each point's memberships with those that others give it.
UmapGraph graphOf(const Neighbours& neighbours, std::size_t count, const Job& job) {
    UmapGraph outgoing(count);
    parallelFor(count, [&](std::size_t i) {
        // The first is the point itself or a copy of it.
        outgoing[i] =
            membershipsOf(neighbours.of(i).subspan(1), std::log2(static_cast<float>(neighbours.perPoint)));
    });
    job.checkpoint();
    UmapGraph graph = outgoing;
    for (std::uint32_t i = 0; i < count; ++i) {
        for (const UmapEdge& edge : outgoing[i]) {
            auto& theirs = graph[edge.target];
            const auto own = std::span(theirs).first(outgoing[edge.target].size());
            if (const auto back = std::ranges::find(own, i, &UmapEdge::target); back != own.end()) {
                back->weight += edge.weight - back->weight * edge.weight;
            } else {
                theirs.push_back({i, edge.weight});
            }
        }
    }
    return graph;
}

Points startingLayout(const Points& points, std::uint64_t seed) {
    Points layout = principalComponents(points, 3);
    const auto [least, most] = std::ranges::minmax(layout.values());
    const float scale = most > least ? 20 / (most - least) : 0;
    std::mt19937_64 random(seed);
    std::uniform_real_distribution jitter(-0.01F, 0.01F);
    for (float& value : layout.values()) {
        value = value * scale + jitter(random);
    }
    return layout;
}

Points fitLayout(const Points& points, const UmapOptions& options, const Job& job) {
    if (points.size() < 2) {
        return {points.size(), 3};
    }
    const auto neighbours = nearestNeighbours(points, points, options.neighbours, job.part(0, 0.3));
    const int epochs = points.size() <= 10'000 ? 300 : 200;
    return optimiseLayout(graphOf(neighbours, points.size(), job), startingLayout(points, options.seed),
                          epochs, options.seed, job.part(0.35, 1));
}

} // namespace

Points umap(const Points& points, const UmapOptions& options, const Job& job) {
    if (points.size() <= options.mostFitted) {
        return fitLayout(points, options, job);
    }
    const Points sample = points.subset(sampleIndices(points.size(), options.mostFitted, options.seed));
    const double share = static_cast<double>(sample.size()) / static_cast<double>(points.size());
    const Points fitted = fitLayout(sample, options, job.part(0, share));

    Points layout(points.size(), 3);
    const Indices all = allIndices(points.size());
    for (std::size_t first = 0; first < all.size(); first += sample.size()) {
        const auto part = std::span(all).subspan(first, std::min(sample.size(), all.size() - first));
        const auto neighbours = nearestNeighbours(sample, points.subset(part), 3, job.silent());
        for (std::size_t i = 0; i < part.size(); ++i) {
            // A median, since a mean of neighbours in two islands would lie in the void between them.
            for (std::size_t d = 0; d < 3; ++d) {
                const auto near = neighbours.of(i);
                const auto [low, high] = std::minmax(fitted[near[1].index][d], fitted[near[2].index][d]);
                const float nearest = fitted[near[0].index][d];
                layout[part[i]][d] = near[0].distance == 0 ? nearest : std::clamp(nearest, low, high);
            }
        }
        job.part(share, 1).report(static_cast<double>(first + part.size()) / static_cast<double>(all.size()));
    }
    return layout;
}

} // namespace murmr
