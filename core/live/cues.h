#pragma once

#include "core/live/window_result.h"

namespace murmr::live {

enum class CueKind {
    /// Someone's ties, in each channel, are under a third of the others' mean, and the others are active.
    LeftOut,
    /// Someone does not speak.
    Quiet,
    /// In a group of three or more, someone has over two thirds of the speaking time.
    Dominant,
    /// The group falls into subgroups.
    Split
};

inline constexpr std::array allCueKinds{CueKind::LeftOut, CueKind::Quiet, CueKind::Dominant, CueKind::Split};

/// Something that has held in every window of the span, which ends with the newest.
struct Cue {
    CueKind kind = CueKind::LeftOut;
    /// A name or, for a split, the subgroups.
    QString who;
    Interval span;

    /// Such as “D has been left out for 2:08.”
    QString text() const;
};

/// The cues after the window, from those before it. Missing data never counts as a sign of anything.
std::vector<Cue> cuesAfter(const WindowResult& window, const std::vector<Cue>& before);

} // namespace murmr::live
