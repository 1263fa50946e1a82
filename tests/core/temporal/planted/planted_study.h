#pragma once

#include "core/demo/simulation.h"
#include "core/temporal/patterns.h"

namespace murmr::test {

struct PlantedStudy {
    std::vector<Session> sessions;
    /// For each session.
    std::vector<std::vector<Phase>> phases;
    /// For each session and pair, the mode that the pair is in. It is the phase's unless the group has split.
    std::vector<std::vector<std::vector<Phase>>> pairPhases;

    void add(const SimulatedSession& simulated);
};

PlantedStudy simulatedStudy(const SimulationOptions& options, int sessions);

/// What only the second simulator can plant.
struct DiceOptions {
    std::chrono::seconds shortestPhase = 50s;
    std::chrono::seconds longestPhase = 200s;
    /// Each group spends about nine tenths of its time in one mode, and the groups take turns in which.
    bool keepsToOneMode = false;
    /// In half of the phases, the group parts in two, or one member leaves the others. The parts stand 3 m
    /// apart, each with its own talk and gaze, and pairs across them are in a further mode.
    enum class Parting { None, Halves, OneLeftOut } parting = Parting::None;
    /// In long turns, one member holds the floor for most of a phase.
    bool hasPresenter = false;
    /// People take a random walk through the room, whatever the mode.
    bool wanders = false;
};

/// A second simulator that shares nothing with the product's, so that the method is not fitted to one. Each
/// seed draws other modes. Phases last 50 to 200 s and follow one another at random, groups differ in their
/// habits, and people take new places in each phase. Rhythms differ in tempo.
PlantedStudy diceStudy(const SimulationOptions& options, int sessions, const DiceOptions& dice = {});

/// Planted modes beside the clusters that were found.
struct Outcomes {
    Labels planted;
    Labels found;

    double adjustedRandIndex() const;
    /// The least recall of any mode, where each cluster stands for the mode that most of it has.
    double leastRecall() const;
};

/// For the clustered windows that lie inside one phase.
Outcomes windowOutcomes(const PlantedStudy& study, std::span<const PatternWindow> windows,
                        const Settings& settings = {});

/// For the middle of each second of the pairs' episodes, or of the groups'.
Outcomes secondOutcomes(const PlantedStudy& study, std::span<const Episode> episodes, bool ofGroups = false);

/// The adjusted Rand index of windowOutcomes().
double recovery(const PlantedStudy& study, std::span<const PatternWindow> windows,
                const Settings& settings = {});

/// The planted mode of a span that lies inside one phase, or else noCluster.
int modeDuring(std::span<const Phase> phases, Interval span);

} // namespace murmr::test
