#pragma once

#include "widgets/common/lane_area.h"
#include "widgets/model/selection.h"

// The kinds of lane in the timeline. They read the selection when they paint, so a new session needs new
// ones.

namespace murmr {

/// The numeric values are stored in the user's settings, so they must not change.
enum class LaneKind { Clusters, Coders, Notes, Speech, Gaze, Coverage, Phases };

/// From top to bottom.
inline constexpr std::array allLaneKinds{LaneKind::Phases,  LaneKind::Clusters, LaneKind::Coders,
                                         LaneKind::Notes,   LaneKind::Speech,   LaneKind::Gaze,
                                         LaneKind::Coverage};

QString laneKindTitle(LaneKind kind);

/// None where the session has nothing of the kind.
std::vector<Lane> lanesOf(LaneKind kind, const Document& document, const Selection& selection,
                          const TimeAxis& axis);

/// The index into Document::notes() of the shortest note of the current session at this time.
std::optional<std::size_t> noteAt(const Document& document, const Selection& selection, Time time);

} // namespace murmr
