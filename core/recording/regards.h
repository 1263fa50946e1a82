#pragma once

#include "core/recording/session.h"

namespace murmr {

/// Fills Dyad::regards of a session that has all else. Gaze names people as they were recorded, whatever
/// `adjustments` call them now. Returns whether it names any, here or, by `namedEarlier`, in the part of the
/// session before this one.
bool addRegards(Session& session, const Adjustments& adjustments, bool namedEarlier = false);

} // namespace murmr
