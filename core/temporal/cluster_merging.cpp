#include "core/temporal/cluster_merging.h"

#include "core/numeric/kmeans.h"
#include "core/numeric/neighbours.h"

#include <numeric>

namespace murmr {
namespace {

constexpr int mostFragments = 20;
constexpr std::size_t fewestPerFragment = 8;
/// A cluster with less of the steady windows is a handful of outliers.
constexpr double leastPatternShare = 0.01;

/// How often something ties a window of one cluster to a window of another.
class TieCounts {
public:
    TieCounts(std::span<const LaggedPair> ties, const Labels& labels, std::size_t clusters)
        : m_counts(clusters, clusters) {
        for (const auto& [first, second] : ties) {
            ++m_counts[labels[first]][labels[second]];
            ++m_counts[labels[second]][labels[first]];
        }
    }

    /// 0 where ties stay within each of the two, and 1 where they cross as often as chance has it.
    double mixing(std::size_t a, std::size_t b) const { return leaving(a, b) + leaving(b, a); }

private:
    double leaving(std::size_t from, std::size_t to) const {
        return (m_counts[from][to] + 0.5) / (m_counts[from][from] + m_counts[from][to] + 1);
    }

    Points m_counts;
};

std::vector<LaggedPair> neighbourTies(const Points& steadyPoints, const Indices& steady, const Job& job) {
    const Neighbours neighbours = nearestNeighbours(steadyPoints, steadyPoints, 9, job);
    std::vector<LaggedPair> ties;
    for (std::size_t i = 0; i < steady.size(); ++i) {
        for (const Neighbour& neighbour : neighbours.of(i).subspan(1)) {
            ties.emplace_back(steady[i], steady[neighbour.index]);
        }
    }
    return ties;
}

struct MergeCandidate {
    double confusion = -1;
    std::int32_t kept = 0;
    std::int32_t joined = 0;
};

MergeCandidate mostConfusable(const WindowSample& sample, const LastingTraits& traits,
                              std::span<const LaggedPair> neighbours, const Labels& labels, int clusters) {
    const TieCounts inTime(traits.links, labels, clusters);
    const TieCounts inSpace(neighbours, labels, clusters);
    Points perTrack(clusters, sample.places().back().track + 1);
    std::vector<double> sizes(clusters);
    for (const std::size_t window : traits.steady) {
        ++perTrack[labels[window]][sample.places()[window].track];
        ++sizes[labels[window]];
    }
    const double leastSize = leastPatternShare * static_cast<double>(traits.steady.size());

    MergeCandidate best;
    for (std::int32_t a = 0; a < clusters; ++a) {
        for (std::int32_t b = a + 1; b < clusters; ++b) {
            // Z-scoring shifts a pattern from pair to pair. Its parts then never follow one another, but
            // they touch, and they lie in different pairs.
            const double samePairs =
                std::transform_reduce(perTrack[a].begin(), perTrack[a].end(), perTrack[b].begin(), 0.0,
                                      std::plus(), [](double x, double y) { return std::sqrt(x * y); }) /
                std::sqrt(std::max(sizes[a] * sizes[b], 1.0));
            const double confusion = inTime.mixing(a, b) +
                                     2 * inSpace.mixing(a, b) / std::pow(samePairs + 0.15, 2) +
                                     (std::min(sizes[a], sizes[b]) < leastSize ? 1 : 0);
            if (confusion > best.confusion) {
                best = {confusion, a, b};
            }
        }
    }
    return best;
}

} // namespace

std::map<int, MergeLevel> mergeClusters(const WindowSample& sample, const LastingTraits& traits,
                                        std::uint64_t seed, const Job& job) {
    std::map<int, MergeLevel> levels;
    if (traits.links.empty()) {
        return levels;
    }
    const Points steadyPoints = traits.points.subset(traits.steady);
    const int fragments = std::min(mostFragments, static_cast<int>(steadyPoints.size() / fewestPerFragment));
    const Points centres = kMeans(steadyPoints, {fragments, 4, seed}, job.part(0, 0.5)).best.centres;
    Labels labels = numberedBySize(assignToNearest(traits.points, centres).labels);
    const auto neighbours = neighbourTies(steadyPoints, traits.steady, job.part(0.5, 1));
    for (int clusters = std::ranges::max(labels) + 1; clusters >= 2; --clusters) {
        const MergeCandidate merge = mostConfusable(sample, traits, neighbours, labels, clusters);
        levels[clusters] = {labels, merge.confusion};
        std::ranges::replace(labels, merge.joined, merge.kept);
        std::ranges::replace(labels, clusters - 1, merge.joined);
    }
    return levels;
}

} // namespace murmr
