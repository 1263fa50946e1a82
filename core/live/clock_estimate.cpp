#include "core/live/clock_estimate.h"

#include <algorithm>

namespace murmr::live {
namespace {

constexpr std::size_t exchangesKept = 32;
constexpr Time clockStep = 1ms;
constexpr Time leastJump = 100ms;
/// A slower ping has waited behind a backlog, in one direction only.
constexpr Time slowestUsefulPing = 250ms;

} // namespace

void ClockEstimate::add(const Exchange& exchange, bool isStreaming) {
    if (abs(exchange.offset() - m_offset) > exchange.delay() / 2 + m_delay / 2 + leastJump) {
        m_recent.clear();
    }
    m_recent.push_back(exchange);
    if (m_recent.size() > exchangesKept) {
        m_recent.pop_front();
    }
    const Exchange& best = *std::ranges::min_element(m_recent, {}, &Exchange::delay);
    const Time error = best.offset() - m_offset;
    if (!isStreaming || m_recent.size() == 1 || abs(error) > best.delay() / 2 + leastJump) {
        m_offset = best.offset();
    } else if (best.delay() <= slowestUsefulPing) {
        m_offset += std::clamp(error / clockStep * clockStep, -clockStep, clockStep);
    }
    m_delay = best.delay();
}

} // namespace murmr::live
