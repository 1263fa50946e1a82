#include "core/temporal/decoded_study.h"

#include "core/base/parallel.h"
#include "core/temporal/results/pattern_names.h"

#include <map>
#include <numeric>

namespace murmr {
namespace {

/// The clusters, from the one with the most labels to the one with the fewest.
Indices byFallingSize(const Labels& labels, std::size_t clusters) {
    auto members = membersOf(labels);
    members.resize(clusters);
    Indices order = allIndices(clusters);
    std::ranges::stable_sort(order, std::greater(),
                             [&](std::size_t cluster) { return members[cluster].size(); });
    return order;
}

void relabel(Labels& labels, const Indices& order) {
    for (std::int32_t& label : labels) {
        label = static_cast<std::int32_t>(std::ranges::find(order, label) - order.begin());
    }
}

/// `owner` gives the session and the pair.
void addEpisodes(std::vector<Episode>& episodes, Episode owner, const markov::Decoding& decoding,
                 Interval whole, const std::function<bool(std::size_t)>& isKnownAt) {
    for (std::size_t first = 0, end = 0; first < decoding.states.size(); first = std::max(end, first + 1)) {
        end = first;
        while (end < decoding.states.size() && decoding.states[end] == decoding.states[first] &&
               isKnownAt(end)) {
            ++end;
        }
        if (end > first) {
            const auto sure = std::span(decoding.probabilities).subspan(first, end - first);
            owner.cluster = decoding.states[first];
            owner.probability =
                static_cast<float>(std::reduce(sure.begin(), sure.end(), 0.0) / std::ssize(sure));
            // The last step takes in what is left of the last second.
            owner.span = {whole.start + first * stepLength,
                          end < decoding.states.size() ? whole.start + Time(end * stepLength) : whole.end};
            episodes.push_back(owner);
        }
    }
}

} // namespace

std::int32_t commonestState(const Labels& states, const Points& steps, StepRange range) {
    // The steps, and how far they lie from the edges, so that a tie goes to the state in the middle.
    std::array<std::pair<std::size_t, std::size_t>, mostPatterns> counts{};
    for (std::size_t step = range.first; step < std::min(range.end, steps.size()); ++step) {
        if (isObserved(steps[step])) {
            auto& [count, fromEdges] = counts.at(states[step]);
            ++count;
            fromEdges += std::min(step - range.first, range.end - 1 - step);
        }
    }
    const auto* most = std::ranges::max_element(counts);
    return most->first > 0 ? static_cast<std::int32_t>(most - counts.begin()) : noCluster;
}

DecodedStudy::DecodedStudy(const markov::Model& model, const StudyWindows& study,
                           std::span<const Session> sessions, const Job& job)
    : m_study(study), m_sessions(sessions), m_decodings(sessions.size()) {
    parallelFor(sessions.size(), job,
                [&](std::size_t i) { m_decodings[i] = markov::decode(model, study.indicators[i]); });
}

void DecodedStudy::renumber(markov::Model& model) {
    const Indices phaseOrder = byFallingSize(groupWindows().phases, model.phases.states());
    const Indices patternOrder = byFallingSize(windowPatterns(), model.patterns.states());
    model = {model.phases.reordered(phaseOrder), model.patterns.reordered(patternOrder)};
    model.patterns.odds = model.patterns.odds.subset(phaseOrder);
    for (markov::SessionDecoding& session : m_decodings) {
        relabel(session.group.states, phaseOrder);
        for (markov::Decoding& pair : session.pairs) {
            relabel(pair.states, patternOrder);
        }
    }
}

Labels DecodedStudy::windowPatterns() const {
    Labels labels;
    for (const auto& [session, pair, window] : m_study.places) {
        const Labels& states = m_decodings[session].pairs[pair].states;
        const StepRange range = m_study.stepsOf(window);
        const std::int32_t state = commonestState(states, m_study.indicators[session].pairs[pair], range);
        // A feature can be known where no indicator is, as in single seconds of position.
        labels.push_back(state != noCluster ? state : states[range.first]);
    }
    return labels;
}

DecodedStudy::GroupWindows DecodedStudy::groupWindows() const {
    Indices order = allIndices(m_sessions.size());
    std::ranges::sort(order, comesBefore, [&](std::size_t session) -> const Points& {
        return m_study.indicators[session].group;
    });
    std::vector<float> values;
    Labels phases;
    for (const std::size_t session : order) {
        const Points& steps = m_study.indicators[session].group;
        for (const Interval window : m_study.settings.windowsIn(m_sessions[session].duration)) {
            const StepRange range = stepsIn(window, m_study.settings);
            if (const std::int32_t phase = commonestState(m_decodings[session].group.states, steps, range);
                phase != noCluster) {
                std::ranges::copy(meansOver(steps, range), std::back_inserter(values));
                phases.push_back(phase);
            }
        }
    }
    return {Points(indicatorCount, values), phases};
}

std::vector<Pattern> DecodedStudy::phases(std::size_t count) const {
    const GroupWindows windows = groupWindows();
    return namedPatterns(windows.behaviour, windows.phases, count);
}

std::vector<Episode> DecodedStudy::episodes(bool withPairs) const {
    const Settings& settings = m_study.settings;
    std::map<std::pair<std::int32_t, std::int32_t>, Labels> usableWindows;
    for (const auto& [session, pair, window] : m_study.places) {
        usableWindows[{session, pair}].push_back(window);
    }
    std::vector<Episode> episodes;
    for (std::int32_t session = 0; session < std::ssize(m_sessions); ++session) {
        const SessionIndicators& indicators = m_study.indicators[session];
        const Interval whole{settings.skip, m_sessions[session].duration};
        addEpisodes(episodes, {session, wholeGroup}, m_decodings[session].group, whole,
                    [&](std::size_t step) { return isObserved(indicators.group[step]); });
        const auto windows = std::ssize(settings.windowsIn(whole.end));
        for (std::int32_t pair = 0; withPairs && windows > 0 && pair < std::ssize(indicators.pairs); ++pair) {
            const Labels& usable = usableWindows[{session, pair}];
            addEpisodes(episodes, {session, pair}, m_decodings[session].pairs[pair], whole,
                        [&](std::size_t step) {
                            const Time middle = Time(step * stepLength) + Time(stepLength) / 2;
                            const auto nearest = std::clamp<std::int64_t>(
                                (middle - Time(settings.window - settings.stride) / 2) / settings.stride, 0,
                                windows - 1);
                            return std::ranges::binary_search(usable, nearest) &&
                                   isObserved(indicators.pairs[pair][step]);
                        });
        }
    }
    return episodes;
}

} // namespace murmr
