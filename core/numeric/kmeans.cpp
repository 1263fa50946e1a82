#include "core/numeric/kmeans.h"

#include "core/base/parallel.h"
#include "core/numeric/cluster_scores.h"
#include "core/numeric/point_tile.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <random>

namespace murmr {
namespace {

/// Keeps each cluster's sums from round to round, so that only the points that change sides cost anything.
class Lloyd {
public:
    Lloyd(const Points& points, const std::vector<PointTile>& tiles, Points centres)
        : m_points(points), m_tiles(tiles), m_distances(tiles.size()), m_sums(centres.values().size()),
          m_counts(centres.size()), m_result{std::move(centres), Labels(points.size(), -1)} {}

    Clustering run(int mostRounds) && {
        // The last few points wander for many rounds without changing the picture.
        const std::size_t negligible = m_points.size() / 1000;
        for (int round = 0; assign() > negligible && round < mostRounds; ++round) {
            moveCentres();
        }
        for (std::size_t t = 0; t < m_tiles.size(); ++t) {
            m_result.inertia +=
                std::reduce(m_distances[t].data(), m_distances[t].data() + m_tiles[t].size(), 0.0);
        }
        return std::move(m_result);
    }

private:
    std::size_t assign() {
        std::size_t changed = 0;
        std::array<std::int32_t, PointTile::capacity> nearest{};
        for (std::size_t t = 0; t < m_tiles.size(); ++t) {
            m_tiles[t].findNearest(m_result.centres, m_distances[t], nearest);
            const std::size_t first = t * PointTile::capacity;
            const auto labels = std::span(m_result.labels).subspan(first, m_tiles[t].size());
            for (std::size_t place = 0; place < labels.size(); ++place) {
                if (labels[place] != nearest[place]) {
                    count(first + place, labels[place], -1);
                    count(first + place, nearest[place], 1);
                    labels[place] = nearest[place];
                    ++changed;
                }
            }
        }
        return changed;
    }

    void count(std::size_t index, std::int32_t label, int sign) {
        if (label >= 0) {
            m_counts[label] += sign;
            double* sum = &m_sums[label * m_points.dimensions()];
            for (const double value : m_points[index]) {
                *sum++ += sign * value;
            }
        }
    }

    void moveCentres() {
        const std::size_t dimensions = m_points.dimensions();
        for (std::size_t label = 0; label < m_counts.size(); ++label) {
            for (std::size_t d = 0; d < dimensions && m_counts[label] > 0; ++d) {
                m_result.centres[label][d] = m_sums[label * dimensions + d] / m_counts[label];
            }
        }
    }

    const Points& m_points;
    const std::vector<PointTile>& m_tiles;
    std::vector<PointTile::Row> m_distances;
    std::vector<double> m_sums;
    std::vector<int> m_counts;
    Clustering m_result;
};

constexpr int mostLloydRounds = 100;

/// Returns each point's squared distance to its nearest centre once `centre` is added.
std::vector<float> gapsWith(std::span<const float> centre, const std::vector<PointTile>& tiles,
                            std::vector<float> gaps) {
    PointTile::Row distances{};
    float* gap = gaps.data();
    for (const PointTile& tile : tiles) {
        tile.squaredDistances(centre, distances);
        gap = std::transform(gap, gap + tile.size(), distances.begin(), gap,
                             [](float a, float b) { return std::min(a, b); });
    }
    return gaps;
}

Points startingCentres(const Points& points, const std::vector<PointTile>& tiles, int clusters,
                       std::mt19937_64& random) {
    Indices chosen{random() % points.size()};
    auto gaps = gapsWith(points[chosen[0]], tiles, std::vector(points.size(), HUGE_VALF));
    std::vector<double> cumulative(points.size());
    const int trials = 2 + static_cast<int>(std::log(clusters));
    while (std::ssize(chosen) < clusters) {
        std::inclusive_scan(gaps.begin(), gaps.end(), cumulative.begin(), std::plus(), 0.0);
        std::vector<float> bestGaps;
        double leastTotal = HUGE_VAL;
        chosen.push_back(0);
        for (int trial = 0; trial < trials; ++trial) {
            const double drawn = std::uniform_real_distribution()(random) * cumulative.back();
            const std::size_t candidate = std::ranges::lower_bound(cumulative, drawn) - cumulative.begin();
            auto lowered = gapsWith(points[candidate], tiles, gaps);
            if (const double total = std::reduce(lowered.begin(), lowered.end(), 0.0); total < leastTotal) {
                leastTotal = total;
                bestGaps = std::move(lowered);
                chosen.back() = candidate;
            }
        }
        gaps = std::move(bestGaps);
    }
    return points.subset(chosen);
}

} // namespace

KMeansResult kMeans(const Points& points, const KMeansOptions& options, const Job& job) {
    const auto tiles = tilesOf(points, allIndices(points.size()));
    std::vector<Clustering> runs(options.restarts);
    parallelFor(runs.size(), job, [&](std::size_t run) {
        std::mt19937_64 random(options.seed * runs.size() + run);
        runs[run] = Lloyd(points, tiles, startingCentres(points, tiles, options.clusters, random))
                        .run(mostLloydRounds);
    });
    std::ranges::stable_sort(runs, {}, &Clustering::inertia);
    double agreement = 0;
    for (const Clustering& other : std::span(runs).subspan(1)) {
        agreement += adjustedRandIndex(runs[0].labels, other.labels);
    }
    return {std::move(runs[0]), options.restarts > 1 ? agreement / (options.restarts - 1) : 1};
}

Clustering kMeansFrom(const Points& points, Points centres) {
    return Lloyd(points, tilesOf(points, allIndices(points.size())), std::move(centres)).run(mostLloydRounds);
}

Clustering assignToNearest(const Points& points, Points centres) {
    return Lloyd(points, tilesOf(points, allIndices(points.size())), std::move(centres)).run(0);
}

} // namespace murmr
