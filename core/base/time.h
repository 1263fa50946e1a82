#pragma once

#include <chrono>
#include <cmath>
#include <cstdint>

namespace murmr {

using namespace std::chrono_literals;

/// A moment on some clock, or a length of time.
using Time = std::chrono::microseconds;

inline Time fromSeconds(double seconds) {
    return Time(std::llrint(seconds * 1e6));
}

constexpr double toSeconds(Time time) {
    return static_cast<double>(time.count()) / 1e6;
}

/// The whole second that `time` falls in.
constexpr std::int64_t floorSecond(Time time) {
    return std::chrono::floor<std::chrono::seconds>(time).count();
}

constexpr Time atSecond(std::int64_t second) {
    return std::chrono::seconds(second);
}

} // namespace murmr
