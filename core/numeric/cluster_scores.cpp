#include "core/numeric/cluster_scores.h"

#include "core/base/parallel.h"
#include "core/base/unknown.h"
#include "core/numeric/point_tile.h"

#include <algorithm>
#include <numeric>

namespace murmr {
namespace {

double pairsWithin(const std::vector<double>& counts) {
    return std::transform_reduce(counts.begin(), counts.end(), 0.0, std::plus(),
                                 [](double count) { return count * (count - 1) / 2; });
}

/// From the sums of a point's distances to each cluster.
double silhouetteOfPoint(std::span<const double> sums, const std::vector<Indices>& members, std::size_t own) {
    if (members[own].size() == 1) {
        return 0;
    }
    const double inside = sums[own] / static_cast<double>(members[own].size() - 1);
    double outside = HUGE_VAL;
    for (std::size_t other = 0; other < members.size(); ++other) {
        if (other != own && !members[other].empty()) {
            outside = std::min(outside, sums[other] / static_cast<double>(members[other].size()));
        }
    }
    return inside == outside ? 0 : (outside - inside) / std::max(inside, outside);
}

} // namespace

double adjustedRandIndex(const Labels& first, const Labels& second) {
    if (first.size() < 2) {
        return 1;
    }
    std::vector<double> rows(std::ranges::max(first) + 1);
    std::vector<double> columns(std::ranges::max(second) + 1);
    std::vector<double> cells(rows.size() * columns.size());
    for (std::size_t i = 0; i < first.size(); ++i) {
        ++rows[first[i]];
        ++columns[second[i]];
        ++cells[first[i] * columns.size() + second[i]];
    }
    const double byChance =
        pairsWithin(rows) * pairsWithin(columns) / pairsWithin({static_cast<double>(first.size())});
    const double atBest = (pairsWithin(rows) + pairsWithin(columns)) / 2;
    return pairsWithin(cells) == atBest ? 1 : (pairsWithin(cells) - byChance) / (atBest - byChance);
}

double silhouette(const Points& points, const Labels& labels, const Job& job) {
    const auto members = membersOf(labels);
    if (std::ranges::count_if(members, [](const Indices& cluster) { return !cluster.empty(); }) < 2) {
        return unknown;
    }
    const std::size_t clusters = members.size();
    std::vector<std::vector<PointTile>> tiles(clusters);
    std::ranges::transform(members, tiles.begin(),
                           [&](const Indices& cluster) { return tilesOf(points, cluster); });

    constexpr std::size_t batch = 128;
    std::vector<double> scores(points.size());
    parallelFor((points.size() + batch - 1) / batch, job, [&](std::size_t index) {
        const std::size_t first = index * batch;
        const std::size_t count = std::min(batch, points.size() - first);
        std::vector<double> sums(count * clusters);
        for (std::size_t cluster = 0; cluster < clusters; ++cluster) {
            for (const PointTile& tile : tiles[cluster]) {
                for (std::size_t i = 0; i < count; ++i) {
                    sums[i * clusters + cluster] += tile.distanceSum(points[first + i]);
                }
            }
        }
        for (std::size_t i = 0; i < count; ++i) {
            scores[first + i] =
                silhouetteOfPoint({&sums[i * clusters], clusters}, members, labels[first + i]);
        }
    });
    return std::reduce(scores.begin(), scores.end()) / static_cast<double>(scores.size());
}

} // namespace murmr
