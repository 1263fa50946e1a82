#pragma once

#include "core/demo/dice.h"
#include "core/demo/simulation.h"

namespace murmr::demo {

/// Mean lengths are seconds.
struct Talk {
    double turn = 0;
    double pause = 0;
    /// The chance that the next turn starts before this one ends.
    double interruption = 0;
};

enum class Focus { Speaker, BoardOrSpeaker, TableObjects, Pictures };

/// The group's focus moves on every `dwell` seconds, and each person follows it with some chance.
struct Attention {
    Focus focus = Focus::TableObjects;
    double dwell = 0;
    double following = 0;
};

/// People stand around the table, and take a new spot within `roaming` of their own every `stay` seconds.
struct Spacing {
    /// Metres from the table's centre, in a group of four.
    double radius = 0;
    double roaming = 0;
    double stay = 0;
};

struct Behaviour {
    Talk talk;
    Attention attention;
    Spacing spacing;
};

struct Stretch {
    Interval span;
    Behaviour behaviour;
};

std::vector<Phase> planPhases(const SimulationOptions& options, int session, Dice& dice);

/// What the group does when: one stretch for each phase, or for each beat of a rhythm.
std::vector<Stretch> stretchesOf(const std::vector<Phase>& phases, const SimulationOptions& options,
                                 Dice& dice);

} // namespace murmr::demo
