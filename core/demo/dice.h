#pragma once

#include "core/base/time.h"

#include <random>

namespace murmr::demo {

/// Seeded random numbers. Each purpose has its own Dice, so that one option does not change everything else.
class Dice {
public:
    enum class Purpose { Phases, Traits, Talk, Attention, Motion, Loss, Voice, Hiss };

    Dice(std::uint64_t seed, int session, Purpose purpose, int person = 0) {
        std::seed_seq seeds{static_cast<int>(seed >> 32U), static_cast<int>(seed), session,
                            static_cast<int>(purpose), person};
        m_engine.seed(seeds);
    }

    double between(double low, double high) { return std::uniform_real_distribution(low, high)(m_engine); }
    bool chance(double probability) { return between(0, 1) < probability; }
    int below(int count) { return std::uniform_int_distribution(0, count - 1)(m_engine); }
    int otherThan(int excluded, int count) { return (excluded + 1 + below(count - 1)) % count; }

    /// Times come in whole milliseconds, which tables hold exactly.
    Time secondsBetween(double low, double high) { return inMilliseconds(between(low, high)); }
    /// Skewed as turns and glances are: mostly near the mean, now and then twice as long.
    Time lengthAround(double meanSeconds) {
        return inMilliseconds(std::gamma_distribution(4.0, meanSeconds / 4)(m_engine));
    }
    /// Until an event that may come at any moment.
    Time waitAround(double meanSeconds) {
        return inMilliseconds(std::exponential_distribution(1 / meanSeconds)(m_engine));
    }

    std::mt19937_64& engine() { return m_engine; }

private:
    static Time inMilliseconds(double seconds) {
        return std::chrono::ceil<std::chrono::milliseconds>(fromSeconds(seconds));
    }

    std::mt19937_64 m_engine{};
};

} // namespace murmr::demo
