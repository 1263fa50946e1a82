#pragma once

#include "core/demo/simulation.h"
#include "core/temporal/patterns.h"

namespace murmr::test {

struct PlantedStudy {
    std::vector<Session> sessions;
    /// For each session.
    std::vector<std::vector<Phase>> phases;

    void add(const SimulatedSession& simulated);
};

PlantedStudy simulatedStudy(const SimulationOptions& options, int sessions);

/// A second simulator that shares nothing with the product's, so that the method is not fitted to one. Each
/// seed draws other modes. Phases last 50 to 200 s and follow one another at random, groups differ in their
/// habits, and people take new places in each phase. Rhythms differ in tempo.
PlantedStudy diceStudy(const SimulationOptions& options, int sessions);

/// The planted mode of a window that lies inside one phase, or else noCluster.
int plantedMode(const PlantedStudy& study, const PatternWindow& window, const Settings& settings);

/// The adjusted Rand index against the planted modes, over the clustered windows that lie inside one phase.
double recovery(const PlantedStudy& study, std::span<const PatternWindow> windows,
                const Settings& settings = {});

} // namespace murmr::test
