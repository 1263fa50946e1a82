#pragma once

#include "core/demo/script.h"

// What a headset would log of a script.

namespace murmr::demo {

/// A glance or a gaze sample. An empty name is "looking at nothing".
struct GazeRow {
    Interval span;
    QString object;
};

/// To the four decimals that tables keep.
inline double asLogged(float value) {
    return std::round(value * 1e4) / 1e4;
}

/// An interval table cannot say when tracking was lost, so loss makes gaze sampled too.
bool isGazeSampled(const SimulationOptions& options);

std::vector<GazeRow> gazeRowsOf(const Script& script, int person);
PoseStream poseOf(const Script& script, int person);

} // namespace murmr::demo
