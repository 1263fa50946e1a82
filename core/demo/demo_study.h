#pragma once

#include "core/base/job.h"
#include "core/demo/simulation.h"

namespace murmr {

struct DemoOptions {
    int sessions = 3;
    /// Gives each person a first-person video with sound.
    bool hasMedia = true;
    SimulationOptions simulation;
};

/// Writes a simulated study in the plain layout, with truth.csv and README.txt beside its sessions.
/// Needs no display. Throws InputError where `folder` is not empty or cannot be written, or an option is out
/// of range. Failed or cancelled work leaves nothing behind.
void writeDemoStudy(const QString& folder, const DemoOptions& options, const Job& job);

} // namespace murmr
