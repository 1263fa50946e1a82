#pragma once

#include "core/base/interval.h"

namespace murmr {

/// Someone takes over the talk from someone else.
struct Handover {
    Time time{};
    int from = 0;
    int to = 0;
};

/// In rising time, with people as indices into `speech`. What is said entirely within another's turn takes
/// nothing over, and neither does a turn that follows a pause of over 3 s.
std::vector<Handover> handoversIn(std::span<const IntervalSet> speech);

} // namespace murmr
