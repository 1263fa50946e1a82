#include "tests/core/temporal/planted/planted_study.h"

#include "core/numeric/cluster_scores.h"

namespace murmr::test {

void PlantedStudy::add(const SimulatedSession& simulated) {
    sessions.push_back(prepareSession(simulated.recording, {}, {}));
    phases.push_back(simulated.phases);
}

PlantedStudy simulatedStudy(const SimulationOptions& options, int sessions) {
    PlantedStudy study;
    for (int index = 0; index < sessions; ++index) {
        study.add(simulateSession(options, index));
    }
    return study;
}

int plantedMode(const PlantedStudy& study, const PatternWindow& window, const Settings& settings) {
    const Time start = settings.skip + window.window * settings.stride;
    for (const Phase& phase : study.phases[window.session]) {
        if (phase.span.start <= start && start + settings.window <= phase.span.end) {
            return phase.mode;
        }
    }
    return noCluster;
}

double recovery(const PlantedStudy& study, std::span<const PatternWindow> windows, const Settings& settings) {
    Labels planted;
    Labels found;
    for (const PatternWindow& window : windows) {
        const int mode = plantedMode(study, window, settings);
        if (mode != noCluster && window.cluster != noCluster) {
            planted.push_back(mode);
            found.push_back(window.cluster);
        }
    }
    return planted.empty() ? 0 : adjustedRandIndex(planted, found);
}

} // namespace murmr::test
