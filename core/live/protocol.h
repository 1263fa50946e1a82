#pragma once

#include "core/base/time.h"

#include <algorithm>

// The numbers that docs/live.md promises to those who write a client.

namespace murmr::live {

inline constexpr int protocolVersion = 1;
inline constexpr std::uint16_t usualPort = 7423;

/// The receiver saves, acknowledges and pings once per beat. It counts waiting in beats, so that its own
/// delays are never held against a client.
inline constexpr std::chrono::milliseconds beat = 500ms;

inline constexpr std::int64_t longestMessage = 64 * 1024;
inline constexpr int longestName = 1000;
inline constexpr std::size_t mostConnections = 100;
inline constexpr std::int64_t mostLinesPerPerson = 30'000'000;
inline constexpr int mostLinesPerSecond = 5'000;
inline constexpr int longestBurst = 200'000;
/// How far ahead of its own clock a headset may stamp a sample.
inline constexpr Time longestLead = 5s;

/// How long the receiver waits.
struct Patience {
    Time forGreeting = 5s;
    Time inSilence = 10s;
    /// Before windows go on without someone who has stopped while the others send.
    Time forStragglers = 3s;
    /// Before a session ends whose headsets are gone, not all with a goodbye.
    Time forReturn = 5min;
};

inline Time steadyNow() {
    return std::chrono::duration_cast<Time>(std::chrono::steady_clock::now().time_since_epoch());
}

/// A token-bucket rate limit. It refills with session time as well as real time, so a replay may run at any
/// speed.
class Allowance {
public:
    explicit Allowance(int burst) : m_burst(burst), m_lines(burst) {}

    /// Whether one more line may pass, from a client that has got as far as `progress`.
    bool take(Time progress) {
        const Time now = steadyNow() + progress;
        const Time earned = std::max(now - m_last, Time());
        m_last += earned;
        m_lines = std::min(m_lines + toSeconds(earned) * mostLinesPerSecond, m_burst);
        const bool mayPass = m_lines >= 1;
        m_lines -= mayPass ? 1 : 0;
        return mayPass;
    }

private:
    double m_burst;
    double m_lines;
    Time m_last = steadyNow();
};

} // namespace murmr::live
