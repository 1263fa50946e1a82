#include "core/temporal/first_clusters.h"

#include "core/base/parallel.h"
#include "core/numeric/cluster_scores.h"
#include "core/numeric/kmeans.h"
#include "core/temporal/cluster_merging.h"

namespace murmr {
namespace {

constexpr int mostAutomaticClusters = 10;
constexpr std::size_t fewestWindowsPerPattern = 8;
constexpr double leastStability = 0.8;
constexpr std::size_t mostScoredWindows = 1536;
/// Up to this confusion, two clusters are distinct.
constexpr double distinctConfusion = 0.72;
/// Within one pair more lasts than its pattern, so there they must also be about as clear as the clearest
/// two.
constexpr double ownConfusionRange = 0.45;
/// Beyond this, two clusters are mere parts of one.
constexpr double mostMergedConfusion = 0.95;

struct CountTrial {
    ClusterCountEvidence evidence;
    Points centres;
};

CountTrial tryCount(const Points& points, int k, std::uint64_t seed, const Job& job) {
    const KMeansResult result = kMeans(points, {k, 20, seed}, job);
    return {{static_cast<double>(k), result.best.inertia, silhouette(points, result.best.labels),
             result.stability},
            result.best.centres};
}

/// The most clusters that are all distinct. Where none are, the best silhouette among stable solutions.
const CountTrial& bestTrial(const std::vector<CountTrial>& trials, double mostConfusion) {
    return *std::ranges::max_element(trials, {}, [=](const CountTrial& trial) {
        const ClusterCountEvidence& e = trial.evidence;
        return std::tuple(e.confusion < mostConfusion ? e.k : 0, e.stability > leastStability,
                          isKnown(e.silhouette) ? e.silhouette : -1);
    });
}

/// Redraws the borders by linear discriminants, and settles the windows near one by those around them.
Labels redrawn(const WindowSample& sample, const LastingTraits& traits, ContextScope scope, Labels labels) {
    for (int round = 0; round < 2; ++round) {
        const Points points = whitenedWithinClusters(traits.points, labels, traits.steady, 0.01);
        const Points means = meansOf(points.subset(traits.steady), subsetOf(labels, traits.steady));
        const Points chances = chancesOf(points, means, 1);
        labels = settledByContext(chances, sample.context(), scope);
    }
    return numberedBySize(labels);
}

} // namespace

FirstClusters firstClusters(const WindowSample& sample, const Settings& settings, int clusterLimit,
                            const Job& job) {
    const LastingTraits traits = lastingTraits(sample, job.part(0, 0.5));
    const auto levels = mergeClusters(sample, traits, settings.seed, job.part(0.5, 0.7));

    const int given = std::min(settings.clusters.value_or(0), clusterLimit);
    const int supported = std::min(
        {static_cast<int>(sample.size() / fewestWindowsPerPattern), mostAutomaticClusters, clusterLimit});
    std::vector<CountTrial> trials(std::max({2, supported, given}) - 1);
    const Points scored = traits.points.subset(
        subsetOf(traits.steady, sampleIndices(traits.steady.size(), mostScoredWindows, settings.seed)));
    parallelFor(trials.size(), job.part(0.7, 0.9), [&](std::size_t index) {
        const int k = static_cast<int>(index) + 2;
        trials[index] = tryCount(scored, k, settings.seed, job.silent());
        trials[index].evidence.confusion = levels.contains(k) ? levels.at(k).confusion : unknown;
    });

    FirstClusters result;
    for (const CountTrial& trial : trials) {
        result.evidence.push_back(trial.evidence);
        result.leastConfusion = std::fmin(result.leastConfusion, trial.evidence.confusion);
    }
    const double mostConfusion =
        traits.isAcrossPairs ? distinctConfusion
                             : std::fmin(distinctConfusion, result.leastConfusion + ownConfusionRange);
    const CountTrial& chosen = given > 0 ? trials[given - 2] : bestTrial(trials, mostConfusion);
    result.stability = chosen.evidence.stability;
    const auto k = static_cast<int>(chosen.evidence.k);
    if (chosen.evidence.confusion < mostMergedConfusion) {
        result.scope = traits.isAcrossPairs ? ContextScope::Group : ContextScope::Pair;
        result.labels = redrawn(sample, traits, result.scope, levels.at(k).labels);
    }
    // Parts of one pattern are joined in an arbitrary order, so beyond the distinct clusters k-means does
    // better.
    if (std::ssize(membersOf(result.labels)) < k) {
        result.scope = ContextScope::None;
        result.labels = numberedBySize(assignToNearest(traits.points, chosen.centres).labels);
    }
    return result;
}

} // namespace murmr
