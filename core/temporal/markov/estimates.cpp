#include "core/temporal/markov/estimates.h"

#include "core/base/parallel.h"
#include "core/temporal/markov/matrices.h"

#include <numeric>
#include <ranges>

namespace murmr::markov {

/// Steps in a row that have one state and one phase.
struct Estimates::Batch {
    using Sums = Eigen::Array<float, indicatorCount, 1>;

    std::int32_t state = 0;
    std::int32_t phase = 0;
    bool startsEpisode = false;
    double observed = 0;
    Sums counts = Sums::Zero();
    Sums sums = Sums::Zero();
    Sums squares = Sums::Zero();
};

std::vector<Estimates::Batch> Estimates::batchesOf(const Sequence& sequence, const Labels& path,
                                                   std::size_t longest) {
    std::vector<Batch> batches;
    for (std::size_t step = 0, first = 0; step < path.size(); ++step) {
        const auto row = (*sequence.steps)[step];
        if (!isObserved(row)) {
            continue;
        }
        const bool isNewEpisode = batches.empty() || batches.back().state != path[step];
        if (isNewEpisode || batches.back().phase != sequence.phaseAt(step) || step - first >= longest) {
            batches.push_back({path[step], sequence.phaseAt(step), isNewEpisode});
            first = step;
        }
        Batch& batch = batches.back();
        ++batch.observed;
        for (std::size_t column = 0; column < indicatorCount; ++column) {
            if (const float value = row[column]; !std::isnan(value)) {
                batch.counts[column] += 1;
                batch.sums[column] += value;
                batch.squares[column] += value * value;
            }
        }
    }
    return batches;
}

Estimates::Estimates(std::span<const Sequence> sequences, const Paths& paths, std::size_t phases,
                     const Options& options)
    : m_options(options) {
    std::vector<std::vector<Batch>> batches(sequences.size());
    parallelFor(batches.size(), [&](std::size_t i) {
        batches[i] = batchesOf(sequences[i], paths[i], options.batch / stepLength);
    });
    for (const Batch& batch : batches | std::views::join) {
        if (std::cmp_greater_equal(batch.state, m_states.size())) {
            m_states.resize(batch.state + 1, {.steps = Eigen::VectorXd::Zero(phases)});
        }
        State& state = m_states[batch.state];
        state.counts += batch.counts.matrix().cast<double>();
        state.means += batch.sums.matrix().cast<double>();
        state.steps[batch.phase] += batch.observed;
        state.episodes += batch.startsEpisode ? 1 : 0;
        m_steps += batch.observed;
        m_stepScatter += batch.squares.matrix().cast<double>();
    }
    for (State& state : m_states) {
        state.means = state.means.cwiseQuotient(state.counts.cwiseMax(1));
        m_stepScatter -= state.counts.cwiseProduct(state.means.cwiseAbs2());
    }
    for (const Batch& batch : batches | std::views::join) {
        State& state = m_states[batch.state];
        const Vector deviation = batch.sums.matrix().cast<double>() -
                                 batch.counts.matrix().cast<double>().cwiseProduct(state.means);
        state.batchScatter.noalias() += deviation * deviation.transpose();
    }
}

double Estimates::share(std::size_t state) const {
    return m_states[state].steps.sum() / m_steps;
}

double Estimates::changeRate() const {
    return std::transform_reduce(m_states.begin(), m_states.end(), 0.0, std::plus(),
                                 std::mem_fn(&State::episodes)) /
           m_steps;
}

bool Estimates::lasts(std::size_t state) const {
    const State& own = m_states[state];
    return own.episodes > 0 &&
           own.steps.sum() >= own.episodes * static_cast<double>(m_options.shortestEpisode / stepLength);
}

bool Estimates::canStand(std::size_t state) const {
    return lasts(state) && share(state) >= m_options.leastShare;
}

bool Estimates::sharePhases(std::size_t first, std::size_t second) const {
    const auto shares = [&](std::size_t state) {
        return m_states[state].steps / m_states[state].steps.sum();
    };
    return shares(first).cwiseMin(shares(second)).sum() > 0.5;
}

Estimates::Vector Estimates::toleratedVariances(const Vector& means) const {
    Vector variances;
    std::ranges::transform(m_options.tolerances, means, variances.begin(), &Tolerance::varianceAt);
    return variances;
}

Estimates::SetDistances Estimates::distances(std::size_t episodeOf, std::size_t from, bool withNoise) const {
    const State& own = m_states[episodeOf];
    const State& other = m_states[from];
    const Vector tolerated = toleratedVariances((own.means + other.means) / 2);
    SetDistances distances{};
    std::ranges::transform(indicatorSets, distances.begin(), [&](const IndicatorSet& set) {
        const auto [first, size, stream] = set;
        if (own.counts[first] == 0 || other.counts[first] == 0) {
            return 0.0;
        }
        Eigen::MatrixXd spread = tolerated.segment(first, size).asDiagonal();
        if (withNoise) {
            double steps = std::max(own.counts[first] / own.episodes, 1.0);
            if (stream == FeatureStream::Pose) {
                // Positions drift, so unlike talk and gaze they do not average out over a longer episode.
                steps = std::min(steps, static_cast<double>(m_options.batch / stepLength));
            }
            spread += other.batchScatter.block(first, first, size, size) / other.counts[first] / steps;
        }
        const Eigen::VectorXd difference = (own.means - other.means).segment(first, size);
        return difference.dot(spread.ldlt().solve(difference));
    });
    return distances;
}

double Estimates::distanceByChance(std::size_t state, std::size_t from) const {
    const State& own = m_states[state];
    const double candidates = own.episodes * (1 + share(from) / share(state));
    const auto means = static_cast<double>((own.counts.array() > 0).count());
    return 2 * std::log(candidates / own.episodes) + means * std::log(candidates) / own.episodes;
}

Chain Estimates::chain() const {
    std::vector<const State*> used;
    Vector counts = Vector::Zero();
    Vector sums = Vector::Zero();
    // A rhythm cancels out over a batch. With the steps' own scatter, the path does not follow its beats.
    Matrix scatter = m_stepScatter.cwiseMax(0).asDiagonal();
    for (const State& state : m_states) {
        if (state.episodes > 0) {
            used.push_back(&state);
            counts += state.counts;
            sums += state.counts.cwiseProduct(state.means);
            scatter += state.batchScatter;
        }
    }
    Chain chain{Points(used.size(), indicatorCount), Points(indicatorCount, indicatorCount),
                Points(used.front()->steps.size(), used.size()), static_cast<float>(m_options.drawRate())};
    for (const auto& [first, size, stream] : indicatorSets) {
        rowsOf(chain.covariance).block(first, first, size, size) =
            (scatter.block(first, first, size, size) / std::max(counts[first], 1.0)).cast<float>();
    }
    rowsOf(chain.covariance).diagonal() +=
        (m_options.toleranceWeight * toleratedVariances(sums.cwiseQuotient(counts.cwiseMax(1))))
            .cast<float>();
    for (std::size_t i = 0; i < used.size(); ++i) {
        // A state that was never seen with a stream takes the study's mean for it.
        rowsOf(chain.means).row(i) =
            (used[i]->counts.array() > 0).select(used[i]->means, sums.cwiseQuotient(counts)).cast<float>();
        rowsOf(chain.odds).col(i) = used[i]->steps.cast<float>();
    }
    for (auto odds : rowsOf(chain.odds).rowwise()) {
        odds = (odds / std::max(odds.sum(), 1.0F)).cwiseMax(static_cast<float>(m_options.leastOdds));
        odds /= odds.sum();
    }
    return chain;
}

} // namespace murmr::markov
