#include "core/temporal/markov/refinement.h"

#include "core/base/parallel.h"
#include "core/temporal/markov/matrices.h"

namespace murmr::markov {
namespace {

/// For each state and indicator, with each step weighted by the state's probability there.
struct WeightedSums {
    Eigen::ArrayXXd values;
    Eigen::ArrayXXd knownSteps;
};

WeightedSums weightedSumsOf(const Decoder& decoder, const Sequence& sequence) {
    const Points posterior = decoder.posterior(sequence);
    const Eigen::MatrixXd weights = rowsOf(posterior).transpose().cast<double>();
    const Eigen::ArrayXXd steps = rowsOf(*sequence.steps).cast<double>();
    const Eigen::MatrixXd values = steps.isNaN().select(0, steps);
    const Eigen::MatrixXd known = (!steps.isNaN()).cast<double>();
    return {weights * values, weights * known};
}

} // namespace

Chain refined(Chain chain, std::span<const Sequence> sequences, const Options& options, const Job& job) {
    constexpr double settledChange = 1e-3;
    double change = HUGE_VAL;
    for (int round = 0; round < options.mostRefiningRounds && change > settledChange; ++round) {
        const Decoder decoder(chain);
        std::vector<WeightedSums> sums(sequences.size());
        parallelFor(sums.size(), job.silent(),
                    [&](std::size_t i) { sums[i] = weightedSumsOf(decoder, sequences[i]); });
        WeightedSums& total = sums.front();
        for (const WeightedSums& own : std::span(sums).subspan(1)) {
            total.values += own.values;
            total.knownSteps += own.knownSteps;
        }
        const Eigen::ArrayXXd before = rowsOf(chain.means).cast<double>();
        const auto isSeen = total.knownSteps >= 1;
        const Eigen::ArrayXXd means = isSeen.select(total.values / total.knownSteps, before);
        change = isSeen.select((means - before).abs(), 0).maxCoeff();
        rowsOf(chain.means) = means.cast<float>();
        const Eigen::ArrayXd steps = total.knownSteps.rowwise().maxCoeff();
        const Eigen::ArrayXd odds = (steps / steps.sum()).max(options.leastOdds);
        rowsOf(chain.odds) = (odds / odds.sum()).transpose().cast<float>();
    }
    return chain;
}

} // namespace murmr::markov
