#include "core/temporal/training.h"

#include "core/numeric/kmeans.h"

#include <random>

namespace murmr {
namespace {

constexpr std::size_t batchSize = 256;

/// Takes batches from one shuffled pass over the sample after another.
class Trainer {
public:
    Trainer(Network& network, const WindowSample& sample, std::uint64_t seed)
        : m_network(network), m_sample(sample), m_random(seed) {}

    std::int64_t windowCount() const { return m_windowCount; }

    /// Without centres, trains on reconstruction alone. The rate runs evenly from the first to the last.
    void run(int steps, const Clustering& target, double firstRate, double lastRate, const Job& job) {
        for (int step = 0; step < steps; ++step) {
            const double done = static_cast<double>(step) / steps;
            job.report(done);
            const Indices batch = nextBatch();
            Points centroids;
            if (!target.labels.empty()) {
                const Labels labels = subsetOf(target.labels, batch);
                centroids = target.centres.subset(Indices(labels.begin(), labels.end()));
            }
            m_network.train({subsetOf(m_sample.windows(), batch), centroids.values()},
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
    std::mt19937_64 m_random;
    Indices m_pending;
    std::int64_t m_windowCount = 0;
};

} // namespace

Points codesOf(const Network& network, std::span<const WindowValues> windows, const Job& job) {
    Points codes(windows.size(), latentSize);
    // Small enough, with the longest windows too, to stop soon when asked.
    constexpr std::size_t part = 1024;
    for (std::size_t first = 0; first < windows.size(); first += part) {
        job.report(static_cast<double>(first) / static_cast<double>(windows.size()));
        network.embed(windows.subspan(first, std::min(part, windows.size() - first)),
                      codes.values().subspan(first * latentSize));
    }
    return codes;
}

Training train(Network& network, const WindowSample& sample, const Labels& start, std::uint64_t seed,
               const Job& job) {
    Trainer trainer(network, sample, seed);
    const double rate = 3e-3;
    trainer.run(30, {}, rate, rate, job.part(0, 0.15));
    Points codes = codesOf(network, sample.windows(), job.silent());
    Clustering target{spreadEvenly(meansOf(codes, start), 2), start};
    trainer.run(180, target, rate, rate * 0.3, job.part(0.15, 0.85));
    codes = codesOf(network, sample.windows(), job.silent());
    target = kMeansFrom(codes, meansOf(codes, start));
    trainer.run(30, target, rate * 0.3, 0, job.part(0.85, 1));
    return {kMeansFrom(codesOf(network, sample.windows(), job.silent()), target.centres).centres,
            trainer.windowCount()};
}

} // namespace murmr
