#include "core/demo/modes.h"

#include <array>

namespace murmr::demo {
namespace {

struct Mode {
    const char* name = nullptr;
    Behaviour behaviour;
};

constexpr Mode noiseMode{"noise", {{2.0, 1.0, 0.15}, {Focus::TableObjects, 2.0, 0.5}, {0.8, 0.3, 2.0}}};

constexpr std::array<Mode, mostModes> workModes{{
    {"lively-discussion", {{1.9, 0.15, 0.35}, {Focus::Speaker, 2.8, 0.6}, {0.8, 0.1, 6.0}}},
    {"working-apart", {{1.4, 14.0, 0.0}, {Focus::TableObjects, 5.0, 0.04}, {2.2, 0.25, 9.0}}},
    {"joint-work", {{2.2, 2.0, 0.05}, {Focus::TableObjects, 2.8, 0.92}, {0.28, 0.06, 4.0}}},
    {"one-presents", {{11.0, 0.5, 0.02}, {Focus::BoardOrSpeaker, 6.0, 0.92}, {1.45, 0.06, 20.0}}},
    {"walking-round", {{2.5, 2.5, 0.05}, {Focus::Pictures, 3.0, 0.5}, {1.5, 0.75, 1.0}}},
    {"silent-study", {{1.0, 40.0, 0.0}, {Focus::TableObjects, 14.0, 0.97}, {0.65, 0.04, 25.0}}},
    {"calling-across", {{1.7, 0.2, 0.3}, {Focus::Pictures, 1.8, 0.85}, {2.2, 0.15, 10.0}}},
}};

/// A cycle of four beats. Every rhythm has the same beats in each channel, in another order, and two cycles
/// fill 32 s: so means and variances agree, those of speeds included.
struct Rhythm {
    const char* name = nullptr;
    bool gathersSlowly = false;
    bool looksWhileTalking = false;
};

constexpr Time beatLength = 4s;
constexpr int beatsPerCycle = 4;
constexpr std::array<Rhythm, mostRhythms> rhythms{{
    {"slow-gathering-looking-while-talking", true, true},
    {"quick-gathering-looking-in-silence", false, false},
    {"slow-gathering-looking-in-silence", true, false},
    {"quick-gathering-looking-while-talking", false, true},
}};

Behaviour behaviourOnBeat(const Rhythm& rhythm, int beat) {
    const bool isTalking = beat < beatsPerCycle / 2;
    const bool isLooking = isTalking == rhythm.looksWhileTalking;
    const int stepsOut = rhythm.gathersSlowly ? beatsPerCycle - 1 - beat : beat;
    return {{1.6, isTalking ? 0.15 : 60.0, isTalking ? 0.2 : 0.0},
            {Focus::TableObjects, 2.0, isLooking ? 0.95 : 0.03},
            {0.5 + 0.4 * stepsOut, 0.08, 1000.0}};
}

const Mode& modeOf(const SimulationOptions& options, int mode) {
    return options.modes == 1 ? noiseMode : workModes.at(mode);
}

bool isRhythmic(const SimulationOptions& options) {
    return options.differOnlyInRhythm && options.modes > 1;
}

} // namespace

std::vector<Stretch> stretchesOf(const std::vector<Phase>& phases, const SimulationOptions& options,
                                 Dice& dice) {
    std::vector<Stretch> stretches;
    for (const Phase& phase : phases) {
        if (!isRhythmic(options)) {
            stretches.push_back({phase.span, modeOf(options, phase.mode).behaviour});
            continue;
        }
        int beat = dice.below(beatsPerCycle);
        for (Time start = phase.span.start; start < phase.span.end; start += beatLength) {
            stretches.push_back({Interval{start, start + beatLength}.clippedTo(phase.span),
                                 behaviourOnBeat(rhythms.at(phase.mode), beat++ % beatsPerCycle)});
        }
    }
    return stretches;
}

} // namespace murmr::demo

QString murmr::modeName(const SimulationOptions& options, int mode) {
    return demo::isRhythmic(options) ? demo::rhythms.at(mode).name : demo::modeOf(options, mode).name;
}
