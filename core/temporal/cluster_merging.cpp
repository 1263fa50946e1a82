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

/// What tells, for any two clusters, whether they are parts of one pattern.
class ClusterTies {
public:
    ClusterTies(const WindowSample& sample, const LastingTraits& traits,
                std::span<const LaggedPair> neighbours, const Labels& labels, int clusters)
        : m_inTime(traits.links, labels, clusters), m_inSpace(neighbours, labels, clusters),
          m_perTrack(clusters, sample.tracks().size()), m_sizes(clusters),
          m_leastSize(leastPatternShare * static_cast<double>(traits.steady.size())),
          m_profiles(meansOf(traits.summaries.columns(allIndices(sample.features())), labels)) {
        for (const std::size_t window : traits.steady) {
            ++m_perTrack[labels[window]][sample.context().tracks[window]];
            ++m_sizes[labels[window]];
        }
    }

    /// Parts of one pattern follow one another at random. Where the pattern looks a little different from
    /// pair to pair they do not, but then they lie in different pairs, and they touch or have much the same
    /// means.
    double confusion(std::size_t a, std::size_t b) const {
        const double shared = sharedPairs(a, b);
        const double touching = 2 * m_inSpace.mixing(a, b) / std::pow(shared + 0.15, 2);
        const double resembling = 2 * std::pow(1 - shared, 2) * std::exp(-squaredProfileGap(a, b));
        const bool isTiny = std::min(m_sizes[a], m_sizes[b]) < m_leastSize;
        return m_inTime.mixing(a, b) + touching + resembling + (isTiny ? 1 : 0);
    }

private:
    /// The Bhattacharyya coefficient: 1 where both are spread alike over the pairs, and 0 where no pair has
    /// both.
    double sharedPairs(std::size_t a, std::size_t b) const {
        return std::transform_reduce(m_perTrack[a].begin(), m_perTrack[a].end(), m_perTrack[b].begin(), 0.0,
                                     std::plus(), [](double x, double y) { return std::sqrt(x * y); }) /
               std::sqrt(std::max(m_sizes[a] * m_sizes[b], 1.0));
    }

    /// Without the feature that differs most: some pairs never come within reach, whatever the pattern.
    double squaredProfileGap(std::size_t a, std::size_t b) const {
        const float widest = std::transform_reduce(
            m_profiles[a].begin(), m_profiles[a].end(), m_profiles[b].begin(), 0.0F,
            [](float x, float y) { return std::max(x, y); },
            [](float x, float y) { return std::abs(x - y); });
        return squaredDistance(m_profiles[a], m_profiles[b]) - widest * widest;
    }

    TieCounts m_inTime;
    TieCounts m_inSpace;
    Points m_perTrack;
    std::vector<double> m_sizes;
    double m_leastSize;
    Points m_profiles;
};

struct MergeCandidate {
    double confusion = -1;
    std::int32_t kept = 0;
    std::int32_t joined = 0;
};

MergeCandidate mostConfusable(const ClusterTies& ties, int clusters) {
    MergeCandidate best;
    for (std::int32_t a = 0; a < clusters; ++a) {
        for (std::int32_t b = a + 1; b < clusters; ++b) {
            if (const double confusion = ties.confusion(a, b); confusion > best.confusion) {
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
        const MergeCandidate merge = mostConfusable({sample, traits, neighbours, labels, clusters}, clusters);
        levels[clusters] = {labels, merge.confusion};
        std::ranges::replace(labels, merge.joined, merge.kept);
        std::ranges::replace(labels, clusters - 1, merge.joined);
    }
    return levels;
}

} // namespace murmr
