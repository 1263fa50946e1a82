#pragma once

#include "core/base/interval.h"
#include "core/base/problem.h"
#include "core/recording/clock.h"
#include "core/recording/geometry.h"

#include <QString>

#include <optional>
#include <vector>

// A session as its files state it. Times are still those of each file's own clock; Adjustments say how
// they line up, and prepareSession() applies them.

namespace murmr {

inline constexpr int mostParticipants = 20;
inline constexpr Time longestSession = 24h;
/// A gaze sample lasts until the next one, but no longer than this.
inline constexpr Time longestGazeSample = 250ms;
/// Positions are not interpolated across a longer gap.
inline constexpr Time longestPoseGap = 3s;

struct SpeechStream {
    IntervalSet segments;
    /// The Participant::media entry that it was detected in, whose clock and length it shares.
    /// Speech from a table has none, and covers the whole session.
    std::optional<int> microphone;
    /// Set for streamed speech, which covers only the time that its headset accounted for.
    std::optional<IntervalSet> heard;

    bool operator==(const SpeechStream&) const = default;
};

struct ObjectGaze {
    /// As first spelled. Names with one objectKey() are one object, and have one entry.
    QString object;
    IntervalSet spans;

    bool operator==(const ObjectGaze&) const = default;
};

struct GazeStream {
    std::vector<ObjectGaze> objects;
    /// The time that the rows or valid samples account for, "looking at nothing" included.
    IntervalSet tracked;
    /// Samples cover only `tracked`; an interval table covers the whole session.
    bool isSampled = false;

    bool operator==(const GazeStream&) const = default;
};

/// Eye-tracker samples in rising time. A sample with an unknown direction is lost tracking.
struct RayStream {
    std::vector<Time> times;
    std::vector<Vec3> origins;
    /// At unit length.
    std::vector<Vec3> directions;
    /// The rays are relative to the wearer's head, and need the pose to be placed in the room.
    bool isHeadRelative = false;
};

/// Valid head samples in strictly rising time.
struct PoseStream {
    std::vector<Time> times;
    std::vector<Vec3> positions;
    /// One per sample, or none at all.
    std::vector<Rotation> rotations;

    bool operator==(const PoseStream&) const = default;
};

struct MediaFile {
    /// Absolute in memory; the project keeps it relative to itself.
    QString path;
    Time duration{};
    bool hasPicture = false;
    bool hasSound = false;
    Clock clock;
    ClockMethod clockMethod = ClockMethod::None;
    /// Set where the file was renamed after its import.
    QString formerName;

    /// The name at its import, without the folder. Clocks and labels refer to it.
    QString name() const { return formerName.isEmpty() ? path.section('/', -1) : formerName; }
    /// When the file runs, converted by `clock` to the shared clock.
    Interval span() const { return clock.toShared(Interval{0s, duration}); }
    bool operator==(const MediaFile&) const = default;
};

struct Participant {
    QString name;
    std::optional<SpeechStream> speech;
    std::optional<GazeStream> gaze;
    std::optional<RayStream> rays;
    std::optional<PoseStream> pose;
    std::vector<MediaFile> media;
};

/// Where an object is from `time` until its next placement. The first also holds for all earlier time.
struct Placement {
    Time time{};
    Vec3 centre{};
    /// Half of a box's sides; for a sphere, the radius three times.
    Vec3 halfSize{};
    Rotation rotation = noRotation;

    bool operator==(const Placement&) const = default;
};

/// Something that gaze rays can hit. Its times and places are already the shared ones.
struct SceneObject {
    enum class Shape { Box, Sphere };

    QString name;
    Shape shape = Shape::Box;
    std::vector<Placement> placements;

    bool operator==(const SceneObject&) const = default;
};

struct Recording {
    QString name;
    /// The folder that it was read from.
    QString folder;
    /// Sorted by name.
    std::vector<Participant> participants;
    std::vector<SceneObject> objects;
    Problems problems;
};

} // namespace murmr
