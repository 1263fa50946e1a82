#include "core/demo/modes.h"

#include <algorithm>
#include <numeric>

namespace murmr::demo {
namespace {

constexpr int shortestPhase = 60;
constexpr int usualPhase = 150;
constexpr int longestPhase = 240;
constexpr double rareShare = 0.05;

struct PlannedPhase {
    int mode = 0;
    int seconds = 0;
};

int fewestPhasesIn(int seconds) {
    return (seconds + longestPhase - 1) / longestPhase;
}

/// Uneven lengths that add up to `total`, and stay within a phase's limits where that is possible.
std::vector<int> phaseLengths(int total, int count, Dice& dice) {
    std::vector<int> lengths(count);
    for (int index = 0; index < count; ++index) {
        lengths[index] = (total + index) / count;
    }
    for (int index = 0; index + 1 < count; ++index) {
        int& giver = lengths[index];
        int& taker = lengths[dice.otherThan(index, count)];
        const int room = std::min(giver - shortestPhase, longestPhase - taker);
        const int moved = dice.below(std::max(room * 2 / 3, 0) + 1);
        giver -= moved;
        taker += moved;
    }
    std::ranges::shuffle(lengths, dice.engine());
    return lengths;
}

/// Whole rounds through the modes, so that sessions hold each of them about equally.
std::vector<PlannedPhase> commonPhases(int total, int modes, int session, Dice& dice) {
    const int rounds = std::max(1, (total + usualPhase * modes / 2) / (usualPhase * modes));
    const int count = std::clamp(rounds * modes, fewestPhasesIn(total), std::max(1, total / shortestPhase));
    std::vector<int> order(modes);
    std::iota(order.begin(), order.end(), 0);
    std::vector<PlannedPhase> phases;
    for (const int seconds : phaseLengths(total, count, dice)) {
        const std::size_t place = phases.size() % order.size();
        if (place == 0) {
            std::ranges::shuffle(order, dice.engine());
            if (phases.empty()) {
                // Sessions take turns in how they open, and the first opens with the liveliest picture.
                std::ranges::rotate(order, std::ranges::find(order, session % modes));
            } else if (order.front() == phases.back().mode) {
                std::swap(order.front(), order.back());
            }
        }
        phases.push_back({order[place], seconds});
    }
    return phases;
}

/// Where 5% of a session is less than a phase, only some sessions get one.
int rareSeconds(int total, int session) {
    const double due = total * rareShare;
    if (due >= shortestPhase) {
        return static_cast<int>(std::lround(due));
    }
    const auto phasesBefore = [&](int sessions) { return std::ceil(sessions * due / shortestPhase); };
    const bool isDue = phasesBefore(session + 1) > phasesBefore(session);
    return isDue && total >= 2 * shortestPhase ? shortestPhase : 0;
}

} // namespace

std::vector<Phase> planPhases(const SimulationOptions& options, int session, Dice& dice) {
    const int total = static_cast<int>(floorSecond(options.duration));
    const int rare = options.hasRareMode ? rareSeconds(total, session) : 0;
    const int commonModes = options.hasRareMode ? options.modes - 1 : options.modes;
    std::vector<PlannedPhase> plan = commonPhases(total - rare, commonModes, session, dice);
    for (const int seconds : phaseLengths(rare, fewestPhasesIn(rare), dice)) {
        plan.insert(plan.begin() + dice.below(static_cast<int>(plan.size()) + 1), {commonModes, seconds});
    }

    std::vector<Phase> phases;
    Time start{};
    for (const auto [mode, seconds] : plan) {
        phases.push_back({{start, start + atSecond(seconds)}, mode});
        start = phases.back().span.end;
    }
    phases.back().span.end = options.duration;
    return phases;
}

} // namespace murmr::demo
