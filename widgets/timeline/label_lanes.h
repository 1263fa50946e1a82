#pragma once

#include "widgets/common/lane_area.h"
#include "widgets/model/selection.h"

namespace murmr {

/// One for each coder with labels in the session. It shows those of the selected pair in full, and where the
/// others are.
std::vector<Lane> labelLanes(const Document& document, const Selection& selection, const TimeAxis& axis);

} // namespace murmr
