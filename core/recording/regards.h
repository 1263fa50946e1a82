#pragma once

#include "core/recording/session.h"

namespace murmr {

/// Fills Dyad::regards of a session that has all else. Gaze names people as they were recorded, whatever
/// `adjustments` call them now.
void addRegards(Session& session, const Adjustments& adjustments);

} // namespace murmr
