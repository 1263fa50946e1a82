#pragma once

#include "widgets/common/lane_area.h"
#include "widgets/model/selection.h"

// The kinds of lane in the timeline. They read the selection when they paint, so a new session needs new
// ones.

namespace murmr {

/// The numbers are in the user's saved settings.
enum class LaneKind { Clusters, Coders, Memos, Speech, Gaze, Coverage, Phases };

/// From top to bottom.
inline constexpr std::array allLaneKinds{LaneKind::Phases,  LaneKind::Clusters, LaneKind::Coders,
                                         LaneKind::Memos,   LaneKind::Speech,   LaneKind::Gaze,
                                         LaneKind::Coverage};

QString laneKindTitle(LaneKind kind);

/// None where the session has nothing of the kind.
std::vector<Lane> lanesOf(LaneKind kind, const Document& document, const Selection& selection,
                          const TimeAxis& axis);

/// The index into Document::memos() of the shortest note of the current session at this time.
std::optional<std::size_t> memoAt(const Document& document, const Selection& selection, Time time);

} // namespace murmr
