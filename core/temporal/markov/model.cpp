#include "core/temporal/markov/model.h"

#include "core/base/parallel.h"
#include "core/numeric/cluster_scores.h"
#include "core/temporal/markov/refinement.h"

#include <ranges>

namespace murmr::markov {
namespace {

/// Those with any observed step, in an order that names have no part in, and thinned evenly to about `most`
/// steps.
std::vector<Sequence> fitted(std::vector<Sequence> sequences, std::size_t most) {
    std::erase_if(sequences, [](const Sequence& sequence) {
        return !isObserved(meansOver(*sequence.steps, {0, sequence.steps->size()}));
    });
    std::ranges::sort(sequences, comesBefore,
                      [](const Sequence& sequence) -> const Points& { return *sequence.steps; });
    std::size_t steps = 0;
    for (const Sequence& sequence : sequences) {
        steps += sequence.steps->size();
    }
    return subsetOf(sequences, evenIndices(sequences.size(),
                                           sequences.size() * most / std::max<std::size_t>(steps, 1) + 1));
}

Decoding decodingOf(const Decoder& decoder, const Sequence& sequence) {
    Decoding decoding{decoder.likeliestPath(sequence)};
    const Points posterior = decoder.posterior(sequence);
    for (std::size_t step = 0; step < posterior.size(); ++step) {
        decoding.probabilities.push_back(posterior[step][decoding.states[step]]);
    }
    return decoding;
}

/// One phase that says nothing, for a study in which no group as a whole was ever observed.
Chain singlePhase() {
    Chain chain{Points(1, indicatorCount), Points(indicatorCount, indicatorCount),
                Points(1, std::array{1.0F}), 1};
    std::ranges::fill(chain.means.values(), static_cast<float>(unknown));
    for (std::size_t column = 0; column < indicatorCount; ++column) {
        chain.covariance[column][column] = 1;
    }
    return chain;
}

} // namespace

std::optional<Fit> fit(std::span<const SessionIndicators* const> sessions, std::optional<int> patterns,
                       const Options& options, const Job& job) {
    TrainingData groups;
    for (const SessionIndicators* session : sessions) {
        groups.sequences.push_back({&session->group});
    }
    groups.sequences = fitted(std::move(groups.sequences), options.mostFittedSteps);
    Fit result{{singlePhase()}};
    if (!groups.sequences.empty()) {
        const StateSearch search = searchStates(groups, options, job.part(0, 0.2));
        result.model.phases =
            refined(search.candidates.at(search.distinct).chain, groups.sequences, options, job);
    }

    const Decoder decoder(result.model.phases);
    std::vector<Labels> phases(sessions.size());
    parallelFor(sessions.size(), job.silent(),
                [&](std::size_t i) { phases[i] = decoder.likeliestPath({&sessions[i]->group}); });
    TrainingData pairs{{}, result.model.phases.states()};
    for (std::size_t i = 0; i < sessions.size(); ++i) {
        for (const Points& steps : sessions[i]->pairs) {
            pairs.sequences.push_back({&steps, phases[i]});
        }
    }
    pairs.sequences = fitted(std::move(pairs.sequences), options.mostFittedSteps);
    if (pairs.sequences.empty()) {
        return std::nullopt;
    }
    result.search = searchStates(pairs, options, job.part(0.2, 1));
    result.model.patterns =
        chainWith(patterns.value_or(std::max<int>(result.search.distinct, fewestPatterns)), result.search,
                  pairs, options, job);
    return result;
}

double splitHalfAgreement(std::span<const SessionIndicators* const> sessions, int patterns, Options options,
                          const Job& job) {
    constexpr std::size_t mostComparedSessions = 24;
    std::vector sorted(sessions.begin(), sessions.end());
    std::ranges::sort(sorted, comesBefore, &SessionIndicators::group);
    const auto compared = subsetOf(sorted, evenIndices(sorted.size(), mostComparedSessions));
    options.mostFittedSteps /= 2;
    std::array<Labels, 2> labels;
    parallelFor(labels.size(), job, [&](std::size_t half) {
        std::vector<const SessionIndicators*> own;
        for (std::size_t i = half; i < sorted.size(); i += 2) {
            own.push_back(sorted[i]);
        }
        const std::optional<Fit> fitOfHalf = fit(own, patterns, options, job.silent());
        if (!fitOfHalf) {
            return;
        }
        const Decoder ofPhases(fitOfHalf->model.phases);
        const Decoder ofPatterns(fitOfHalf->model.patterns);
        for (const SessionIndicators* session : compared) {
            const Labels phases = ofPhases.likeliestPath({&session->group});
            for (const Points& steps : session->pairs) {
                job.checkpoint();
                const Labels path = ofPatterns.likeliestPath({&steps, phases});
                for (std::size_t step = 0; step < path.size(); ++step) {
                    if (isObserved(steps[step])) {
                        labels.at(half).push_back(path[step]);
                    }
                }
            }
        }
    });
    return labels[0].empty() || labels[1].empty() ? unknown : adjustedRandIndex(labels[0], labels[1]);
}

SessionDecoding decode(const Model& model, const SessionIndicators& session) {
    SessionDecoding decoding{decodingOf(Decoder(model.phases), {&session.group}),
                             std::vector<Decoding>(session.pairs.size())};
    const Decoder decoder(model.patterns);
    parallelFor(session.pairs.size(), [&](std::size_t pair) {
        decoding.pairs[pair] = decodingOf(decoder, {&session.pairs[pair], decoding.group.states});
    });
    return decoding;
}

} // namespace murmr::markov
