#pragma once

#include "core/demo/canvas.h"
#include "core/demo/script.h"

namespace murmr::demo {

/// What is below the table top, and what is above it.
void paintLegs(Canvas& canvas, const Script& script, int person, Time time);
void paintAvatar(Canvas& canvas, const Script& script, int person, Time time);

/// A rounded badge in the person's colour, with bars that dance as they speak.
void paintSpeechBadge(Canvas& canvas, const Disc& place, int person, Time time);

} // namespace murmr::demo
