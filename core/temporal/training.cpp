#include "core/temporal/training.h"

#include "core/numeric/kmeans.h"

#include <random>

namespace murmr {
namespace {

constexpr std::size_t batchSize = 256;
constexpr int reconstructionSteps = 30;
constexpr int fewestGuidedSteps = 180;
constexpr std::size_t guidedEpochs = 5;
constexpr int settlingSteps = 30;
constexpr double highRate = 3e-3;
constexpr double lowRate = 1e-3;
constexpr double centroidDistance = 2;

/// Takes batches from one shuffled pass over the sample after another.
class Trainer {
public:
    Trainer(Network& network, const WindowSample& sample, std::uint64_t seed, double clusterWeight)
        : m_network(network), m_sample(sample), m_clusterWeight(clusterWeight), m_random(seed) {}

    std::int64_t windowCount() const { return m_windowCount; }

    /// Without centres, trains on reconstruction alone. The rate runs evenly from the first to the last.
    void run(int steps, const Clustering& target, double firstRate, double lastRate, const Job& job) {
        for (int step = 0; step < steps; ++step) {
            const double done = static_cast<double>(step) / steps;
            job.report(done);
            const Indices batch = nextBatch();
            std::vector<float> centroids;
            for (std::size_t i = 0; i < batch.size() && !target.labels.empty(); ++i) {
                std::ranges::copy(target.centres[target.labels[batch[i]]], std::back_inserter(centroids));
            }
            m_network.train({startsOf(subsetOf(m_sample.windows(), batch)), centroids, m_clusterWeight},
                            std::lerp(firstRate, lastRate, done));
            m_windowCount += std::ssize(batch);
        }
    }

private:
    Indices nextBatch() {
        const std::size_t size = std::min(batchSize, m_sample.size());
        if (m_pending.size() < size) {
            m_pending = allIndices(m_sample.size());
            std::ranges::shuffle(m_pending, m_random);
        }
        Indices batch(m_pending.end() - size, m_pending.end());
        m_pending.resize(m_pending.size() - size);
        return batch;
    }

    Network& m_network;
    const WindowSample& m_sample;
    double m_clusterWeight;
    std::mt19937_64 m_random;
    Indices m_pending;
    std::int64_t m_windowCount = 0;
};

Indices someOfEachCluster(const Labels& labels, std::uint64_t seed) {
    Indices some;
    for (const Indices& members : membersOf(labels)) {
        std::ranges::copy(subsetOf(members, sampleIndices(members.size(), batchSize, seed)),
                          std::back_inserter(some));
    }
    return some;
}

} // namespace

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

Training train(Network& network, const WindowSample& sample, const Labels& start, std::uint64_t seed,
               const Job& job, double clusterWeight) {
    Trainer trainer(network, sample, seed, clusterWeight);
    trainer.run(reconstructionSteps, {}, highRate, highRate, job.part(0, 0.1));

    const Indices probes = someOfEachCluster(start, seed);
    const Labels probeLabels = subsetOf(start, probes);
    const auto probeCodes = [&](const Job& part) {
        return codesOf(network, subsetOf(sample.windows(), probes), part);
    };

    // Clusters that differ only in rhythm still lie on top of each other, so their centroids are set apart.
    Clustering target{spreadEvenly(meansOf(probeCodes(job.part(0.1, 0.12)), probeLabels), centroidDistance),
                      start};
    const int guidedSteps =
        std::max(fewestGuidedSteps, static_cast<int>(guidedEpochs * sample.size() / batchSize));
    trainer.run(guidedSteps, target, highRate, lowRate, job.part(0.12, 0.85));

    // The windows keep their clusters. Taught its own mistakes, the network would be sure where it should
    // doubt.
    const Points codes = probeCodes(job.part(0.85, 0.87));
    target.centres = kMeansFrom(codes, meansOf(codes, probeLabels)).centres;
    trainer.run(settlingSteps, target, lowRate, 0, job.part(0.87, 0.98));
    return {meansOf(probeCodes(job.part(0.98, 1)), probeLabels), trainer.windowCount()};
}

} // namespace murmr
