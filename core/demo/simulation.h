#pragma once

#include "core/recording/recording.h"

#include <cstdint>
#include <optional>

namespace murmr {

inline constexpr int mostModes = 7;
inline constexpr int mostRhythms = 4;

/// The kind of study to simulate. A mode is a way of working that holds for the whole group.
struct SimulationOptions {
    std::uint64_t seed = 0;
    /// From 2 to mostParticipants.
    int people = 4;
    Time duration = 8min;
    /// Up to mostModes. A single mode is noise, without structure to find.
    int modes = 4;
    /// The last mode gets 5% of the study's time.
    bool hasRareMode = false;
    /// The modes, at most mostRhythms, have the same means and variances over 32 s, and other timing.
    bool differOnlyInRhythm = false;
    bool hasSpeech = true;
    bool hasGaze = true;
    bool hasPose = true;
    /// The share of the time, up to 0.9, in which a headset has neither pose nor gaze.
    double trackingLoss = 0;
    /// Samples per second of pose and gaze. Where unset, pose comes once a second and gaze as intervals.
    std::optional<int> sampleRate;
};

struct Phase {
    Interval span;
    /// Counts from 0.
    int mode = 0;

    bool operator==(const Phase&) const = default;
};

struct SimulatedSession {
    /// Named simulated-1 for index 0, with the people A, B, …. Gaze names objects and people.
    Recording recording;
    /// The planted truth: phases of one to four minutes that fill the session.
    std::vector<Phase> phases;
};

/// Session `index` of the study, counted from 0. It depends on the options and the index alone.
/// Throws InputError for options out of range.
SimulatedSession simulateSession(const SimulationOptions& options, int index);

/// What truth.csv calls a mode, such as "one-presents".
QString modeName(const SimulationOptions& options, int mode);

} // namespace murmr
