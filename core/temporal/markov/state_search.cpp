#include "core/temporal/markov/state_search.h"

#include "core/base/parallel.h"
#include "core/temporal/markov/starts.h"

#include <numeric>
#include <ranges>

namespace murmr::markov {
namespace {

/// Two states that could be joined.
struct Join {
    /// The earlier of these is joined first.
    enum class Reason { CannotStand, AlikeInOnePhase, Alike, None };

    Reason reason = Reason::None;
    double separation = HUGE_VAL;
    std::int32_t kept = 0;
    std::int32_t joined = 0;

    auto operator<=>(const Join&) const = default;
};

/// What is taken off the squared distance between two patterns of one phase.
double leadingStreamDiscount(const Estimates::SetDistances& distances, const Options& options) {
    std::map<FeatureStream, double> streams;
    for (std::size_t set = 0; set < distances.size(); ++set) {
        if (distances.at(set) > 0) {
            streams[indicatorSets.at(set).stream] += distances.at(set);
        }
    }
    if (streams.size() < 2) {
        return 0;
    }
    const auto& [stream, largest] =
        *std::ranges::max_element(streams, {}, [](const auto& entry) { return entry.second; });
    return largest * (1 - std::pow(options.leadingStreamWeights.at(static_cast<std::size_t>(stream)), 2));
}

Join joinOf(std::int32_t first, std::int32_t second, const Estimates& estimates, bool isOfPairs,
            const Options& options) {
    // Patterns of different phases are more than noise, since their phases are.
    const bool isAcrossPhases = isOfPairs && !estimates.sharePhases(first, second);
    const auto separationOf = [&](std::int32_t state, std::int32_t from) {
        const auto distances = estimates.distances(state, from, !isAcrossPhases);
        double squared = std::reduce(distances.begin(), distances.end());
        if (!isAcrossPhases) {
            squared -= (isOfPairs ? leadingStreamDiscount(distances, options) : 0) +
                       estimates.distanceByChance(state, from);
        }
        // Below 0, it still says which two are the most alike.
        return std::copysign(std::sqrt(std::abs(squared)), squared);
    };
    const double separation = std::min(separationOf(first, second), separationOf(second, first));
    if (!estimates.canStand(first) || !estimates.canStand(second)) {
        return {Join::Reason::CannotStand, separation, first, second};
    }
    const Join::Reason alike = isAcrossPhases ? Join::Reason::Alike : Join::Reason::AlikeInOnePhase;
    return {separation < options.leastSeparation ? alike : Join::Reason::None, separation, first, second};
}

Join firstJoin(const Estimates& estimates, bool isOfPairs, const Options& options) {
    Join first;
    for (std::int32_t second = 1; std::cmp_less(second, estimates.states()); ++second) {
        for (std::int32_t other = 0; other < second; ++other) {
            if (estimates.share(other) > 0 && estimates.share(second) > 0) {
                first = std::min(first, joinOf(other, second, estimates, isOfPairs, options));
            }
        }
    }
    return first;
}

/// Paths, and what follows from them.
class Training {
public:
    Training(const TrainingData& data, Paths paths, const Options& options)
        : m_data(data), m_options(options), m_paths(std::move(paths)), m_estimates(estimate()) {}

    const Paths& paths() const { return m_paths; }
    const Estimates& estimates() const { return m_estimates; }

    Chain chain() const {
        Chain chain = m_estimates.chain();
        if (!m_data.phases) {
            chain.drawRate = std::max(chain.drawRate, static_cast<float>(m_estimates.changeRate()));
        }
        return chain;
    }

    void decodeWith(const Chain& chain, const Job& job) {
        const Decoder decoder(chain);
        parallelFor(m_paths.size(), job.silent(),
                    [&](std::size_t i) { m_paths[i] = decoder.likeliestPath(m_data.sequences[i]); });
        m_estimates = estimate();
    }

    void join(const Join& join) {
        std::ranges::replace(m_paths | std::views::join, join.joined, join.kept);
        m_estimates = estimate();
    }

private:
    Estimates estimate() const { return {m_data.sequences, m_paths, m_data.phases.value_or(1), m_options}; }

    const TrainingData& m_data;
    const Options& m_options;
    Paths m_paths;
    Estimates m_estimates;
};

Paths phasePaths(const TrainingData& data) {
    Paths paths;
    for (const Sequence& sequence : data.sequences) {
        paths.emplace_back(sequence.phases.begin(), sequence.phases.end()).resize(sequence.steps->size());
    }
    return paths;
}

/// Into how many parts each state is cut. Each further part goes to the state whose parts are then the
/// largest.
std::vector<int> partsFor(std::size_t total, const Estimates& estimates) {
    std::vector<int> parts(estimates.states(), 1);
    for (std::size_t count = estimates.usedStates(); count < total; ++count) {
        ++parts[std::ranges::max(allIndices(parts.size()), {},
                                 [&](std::size_t state) { return estimates.share(state) / parts[state]; })];
    }
    return parts;
}

} // namespace

StateSearch searchStates(const TrainingData& data, const Options& options, const Job& job) {
    const auto phases = static_cast<int>(data.phases.value_or(1));
    const std::vector parts(phases,
                            std::max(options.startingStates / phases, options.startingPatternsPerPhase));
    Training training(data, subdivided(data.sequences, phasePaths(data), parts, options), options);
    const auto started = static_cast<double>(training.estimates().usedStates());
    const std::size_t most = data.phases ? options.mostPatterns : options.mostPhases;

    StateSearch search;
    const auto train = [&](int rounds) {
        for (int round = 0; round < rounds; ++round) {
            // k-means knows nothing of time, so its paths change far too often to learn a rate from.
            training.decodeWith(search.trainedSteps == 0 ? training.estimates().chain() : training.chain(),
                                job);
            search.trainedSteps += std::ranges::distance(training.paths() | std::views::join);
        }
        return firstJoin(training.estimates(), data.phases.has_value(), options);
    };
    Join join = train(options.rounds);
    for (std::size_t states = training.estimates().usedStates();;
         states = training.estimates().usedStates()) {
        job.report(1 - static_cast<double>(states) / started);
        const double separation =
            join.reason == Join::Reason::CannotStand ? 0 : std::max(join.separation, 0.0);
        search.candidates[states] = {training.chain(), states > 1 ? separation : unknown};
        if (join.reason == Join::Reason::None && states <= most) {
            search.distinct = std::max(search.distinct, states);
        }
        if (states == 1) {
            return search;
        }
        training.join(join);
        join = train(1);
        if (join.reason == Join::Reason::None && search.distinct == 1) {
            join = train(options.rounds);
        }
    }
}

Chain chainWith(std::size_t states, const StateSearch& search, const TrainingData& data,
                const Options& options, const Job& job) {
    const auto found = search.candidates.find(states);
    if (found != search.candidates.end() &&
        (states == 1 || found->second.separation >= options.leastSeparation)) {
        return found->second.chain;
    }
    // States that fall only a little short of being distinct say more than arbitrary parts do.
    const bool isClose =
        found != search.candidates.end() && found->second.separation >= options.leastSeparation / 2;
    const auto start =
        isClose ? found : std::prev(search.candidates.upper_bound(std::min(states, search.distinct)));
    Training training(data, phasePaths(data), options);
    training.decodeWith(start->second.chain, job);
    Options coarse = options;
    // Parts must be able to fill a window.
    coarse.startingBlock = options.batch;
    const Training cut(
        data, subdivided(data.sequences, training.paths(), partsFor(states, training.estimates()), coarse),
        options);

    // Few changes are expected, which would hold such parts together, so the data gets more weight until each
    // keeps enough of its time. Too much weight loses parts again, to the noise of single steps.
    constexpr int mostWeight = 32;
    Chain chain = cut.estimates().chain();
    std::pair<std::size_t, float> best{0, 1};
    for (int weight = 1; weight <= mostWeight && best.first < chain.states(); weight *= 2) {
        chain.pathWeight = static_cast<float>(weight);
        training.decodeWith(chain, job);
        const std::size_t kept =
            std::ranges::count_if(allIndices(training.estimates().states()), [&](std::size_t state) {
                return training.estimates().lasts(state) &&
                       2 * training.estimates().share(state) >=
                           std::min(cut.estimates().share(state), 0.5 / states);
            });
        best = kept > best.first ? std::pair(kept, chain.pathWeight) : best;
    }
    chain.pathWeight = best.second;
    return chain;
}

} // namespace murmr::markov
