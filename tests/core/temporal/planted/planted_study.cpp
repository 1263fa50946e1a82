#include "tests/core/temporal/planted/planted_study.h"

#include "core/numeric/cluster_scores.h"

namespace murmr::test {

void PlantedStudy::add(const SimulatedSession& simulated) {
    sessions.push_back(prepareSession(simulated.recording, {}, {}));
    phases.push_back(simulated.phases);
    pairPhases.emplace_back(sessions.back().dyads.size(), simulated.phases);
}

PlantedStudy simulatedStudy(const SimulationOptions& options, int sessions) {
    PlantedStudy study;
    for (int index = 0; index < sessions; ++index) {
        study.add(simulateSession(options, index));
    }
    return study;
}

int modeDuring(std::span<const Phase> phases, Interval span) {
    const auto phase =
        std::ranges::find_if(phases, [&](const Phase& one) { return span.clippedTo(one.span) == span; });
    return phase != phases.end() ? phase->mode : noCluster;
}

double Outcomes::adjustedRandIndex() const {
    return planted.empty() ? 0 : murmr::adjustedRandIndex(planted, found);
}

double Outcomes::leastRecall() const {
    const std::vector<Indices> byMode = membersOf(planted);
    std::vector<double> recalls(byMode.size());
    for (const Indices& members : membersOf(found)) {
        const std::vector<Indices> modes = membersOf(subsetOf(planted, members));
        if (const auto most = std::ranges::max_element(modes, {}, &Indices::size); most != modes.end()) {
            const auto mode = most - modes.begin();
            recalls[mode] += static_cast<double>(most->size()) / static_cast<double>(byMode[mode].size());
        }
    }
    return std::ranges::min(recalls);
}

Outcomes windowOutcomes(const PlantedStudy& study, std::span<const PatternWindow> windows,
                        const Settings& settings) {
    Outcomes outcomes;
    for (const PatternWindow& window : windows) {
        const Time start = settings.skip + window.window * settings.stride;
        const int mode =
            modeDuring(study.pairPhases[window.session][window.pair], {start, start + settings.window});
        if (mode != noCluster && window.cluster != noCluster) {
            outcomes.planted.push_back(mode);
            outcomes.found.push_back(window.cluster);
        }
    }
    return outcomes;
}

Outcomes secondOutcomes(const PlantedStudy& study, std::span<const Episode> episodes, bool ofGroups) {
    Outcomes outcomes;
    for (const Episode& episode : episodes) {
        if ((episode.pair == wholeGroup) != ofGroups) {
            continue;
        }
        const auto& phases =
            ofGroups ? study.phases[episode.session] : study.pairPhases[episode.session][episode.pair];
        for (Time time = episode.span.start + 500ms; time < episode.span.end; time += 1s) {
            if (const int mode = modeDuring(phases, {time, time + 1us}); mode != noCluster) {
                outcomes.planted.push_back(mode);
                outcomes.found.push_back(episode.cluster);
            }
        }
    }
    return outcomes;
}

double recovery(const PlantedStudy& study, std::span<const PatternWindow> windows, const Settings& settings) {
    return windowOutcomes(study, windows, settings).adjustedRandIndex();
}

} // namespace murmr::test
