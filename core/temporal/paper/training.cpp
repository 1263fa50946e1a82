#include "core/temporal/paper/training.h"

#include "core/base/parallel.h"
#include "core/numeric/cluster_scores.h"

#include <random>

namespace murmr::paper {
namespace {

/// Without centres in `target`, on the reconstruction loss alone.
void trainEpoch(Network& network, std::span<const WindowValues> windows, const Clustering& target,
                std::mt19937_64& random, const Options& options, const Job& job) {
    Indices order = allIndices(windows.size());
    std::ranges::shuffle(order, random);
    for (std::size_t first = 0; first < order.size(); first += options.batchSize) {
        job.report(static_cast<double>(first) / static_cast<double>(order.size()));
        TrainingBatch batch{.clusterWeight = options.clusterWeight};
        for (const std::size_t i :
             std::span(order).subspan(first, std::min(options.batchSize, order.size() - first))) {
            batch.windows.push_back(windows[i].data());
            if (!target.labels.empty()) {
                std::ranges::copy(target.centres[target.labels[i]], std::back_inserter(batch.centroids));
            }
        }
        network.train(batch, options.learningRate);
    }
}

/// Fills in the trials and the stability.
Clustering firstClustering(Training& training, const Points& codes, std::optional<int> given,
                           std::uint64_t seed, const Options& options, const Job& job) {
    // The silhouette takes quadratic time.
    constexpr std::size_t mostScoredWindows = 2000;
    const Indices scored = evenIndices(codes.size(), mostScoredWindows);
    const int most =
        std::max(given.value_or(0), std::min(options.mostClusters, static_cast<int>(codes.size() / 2)));
    std::vector<Clustering> clusterings(most - 1);
    training.trials.resize(clusterings.size());
    parallelFor(clusterings.size(), job, [&](std::size_t i) {
        const int k = static_cast<int>(i) + 2;
        KMeansResult result = kMeans(codes, {k, options.restarts, seed}, job.silent());
        training.trials[i] = {k, result.best.inertia,
                              silhouette(codes.subset(scored), subsetOf(result.best.labels, scored)),
                              result.stability};
        clusterings[i] = std::move(result.best);
    });
    const int k = given ? *given : chosenCount(training.trials, kMeans(codes, {1, 1}).best.inertia, options);
    training.stability = training.trials[k - 2].stability;
    return clusterings[k - 2];
}

} // namespace

int chosenCount(std::span<const CountTrial> trials, double inertiaOfOne, const Options& options) {
    const auto elbowOf = [&](const CountTrial& trial) {
        return std::lerp(inertiaOfOne, trials.back().inertia, (trial.k - 1.0) / (trials.back().k - 1)) -
               trial.inertia;
    };
    double bestElbow = leastDeviation;
    double bestSilhouette = leastDeviation;
    for (const CountTrial& trial : trials) {
        bestElbow = std::fmax(bestElbow, elbowOf(trial));
        bestSilhouette = std::fmax(bestSilhouette, trial.silhouette);
    }
    return std::ranges::max(trials, {},
                            [&](const CountTrial& trial) {
                                return std::pair(trial.stability > options.leastStability,
                                                 elbowOf(trial) / bestElbow +
                                                     std::fmax(trial.silhouette, 0) / bestSilhouette);
                            })
        .k;
}

Training train(Network& network, std::span<const WindowValues> windows, std::optional<int> clusters,
               std::uint64_t seed, const Options& options, const Job& job) {
    const auto share = [](const Job& whole, int epoch, int epochs) {
        return whole.part(1.0 * epoch / epochs, (epoch + 1.0) / epochs);
    };
    std::mt19937_64 random(seed);
    const Points codes = job.run(Stage::Train, 0, 0.55, [&](const Job& part) {
        for (int epoch = 0; epoch < options.reconstructionEpochs; ++epoch) {
            trainEpoch(network, windows, {}, random, options,
                       share(part, epoch, options.reconstructionEpochs));
        }
        return codesOf(network, windows, part.silent());
    });
    Training training{.windowCount =
                          std::ssize(windows) * (options.reconstructionEpochs + options.jointEpochs)};
    Clustering clustering = job.run(Stage::SelectK, 0.55, 0.65, [&](const Job& part) {
        return firstClustering(training, codes, clusters, seed, options, part);
    });
    job.run(Stage::Train, 0.65, 1, [&](const Job& part) {
        for (int epoch = 0; epoch < options.jointEpochs; ++epoch) {
            trainEpoch(network, windows, clustering, random, options,
                       share(part, epoch, options.jointEpochs));
            clustering = kMeansFrom(codesOf(network, windows, part.silent()), clustering.centres);
        }
    });
    training.centroids = clustering.centres;
    return training;
}

std::vector<WindowValues> fastSampleOf(const StudyWindows& study, const Options& options) {
    return subsetOf(study.values, evenIndices(study.size(), options.sampledWindows));
}

WindowStarts startsOf(std::span<const WindowValues> windows) {
    WindowStarts starts(windows.size());
    std::ranges::transform(windows, starts.begin(), [](WindowValues window) { return window.data(); });
    return starts;
}

Points codesOf(const Network& network, std::span<const WindowValues> windows, const Job& job) {
    Points codes(windows.size(), latentSize);
    // Small enough, with the longest windows too, to stop soon when asked.
    constexpr std::size_t part = 1024;
    for (std::size_t first = 0; first < windows.size(); first += part) {
        job.report(static_cast<double>(first) / static_cast<double>(windows.size()));
        network.embed(startsOf(windows.subspan(first, std::min(part, windows.size() - first))),
                      codes[first].data());
    }
    return codes;
}

} // namespace murmr::paper
