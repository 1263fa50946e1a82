#pragma once

#include "core/base/time.h"

#include <deque>

namespace murmr::live {

/// The four stamps of a ping, as in NTP: the outer two on our clock, the inner two on the headset's.
struct Exchange {
    Time sent{};
    Time arrived{};
    Time answered{};
    Time returned{};

    Time delay() const { return std::max((returned - sent) - (answered - arrived), Time()); }
    /// Wrong by at most half the delay.
    Time offset() const { return ((sent - arrived) + (returned - answered)) / 2; }
};

/// What to add to a headset's time to get ours, from the quickest of the recent pings.
class ClockEstimate {
public:
    /// While streaming, the offset is slewed towards a drifting clock, so that samples stay in order. It is
    /// stepped only when a ping proves that the clock jumped.
    void add(const Exchange& exchange, bool isStreaming);

    Time offset() const { return m_offset; }
    /// That of the ping which the offset rests on.
    Time delay() const { return m_delay; }

private:
    std::deque<Exchange> m_recent;
    Time m_offset{};
    Time m_delay{};
};

} // namespace murmr::live
