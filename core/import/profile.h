#pragma once

#include "core/base/problem.h"
#include "core/recording/geometry.h"

#include <QJsonObject>
#include <QStringList>

#include <array>
#include <map>
#include <optional>
#include <vector>

// A profile says how to read one layout of table. docs/recordings.md describes its JSON.

namespace murmr {

/// Labelled intervals are speech or gaze, as the speakers map says. Objects are boxes and spheres.
enum class StreamKind { Speech, Gaze, Rays, Pose, Objects, Labelled };

/// What a column holds. The parts of a vector follow each other.
// clang-format off
enum class ColumnRole {
    Stamp, Start, End, Duration,
    Person, Tier, Valid,
    Object, AreaOfInterest,
    PositionX, PositionY, PositionZ,
    QuaternionX, QuaternionY, QuaternionZ, QuaternionW,
    EulerX, EulerY, EulerZ,
    OriginX, OriginY, OriginZ,
    DirectionX, DirectionY, DirectionZ,
    Yaw, OtherEyeYaw, Pitch,
    Shape, Radius, Size,
    SizeX, SizeY, SizeZ,
    HalfSizeX, HalfSizeY, HalfSizeZ,
    MinX, MinY, MinZ,
    MaxX, MaxY, MaxZ,
};
// clang-format on
inline constexpr std::size_t columnRoleCount = static_cast<std::size_t>(ColumnRole::MaxZ) + 1;

/// partOf(PositionX, 2) is PositionZ.
constexpr ColumnRole partOf(ColumnRole first, int part) {
    return static_cast<ColumnRole>(static_cast<int>(first) + part);
}

/// Where a unit is Unstated, the header gives it, or else it is seconds, metres or degrees unless the
/// values speak against that. Ticks are .NET's 100 ns since year 1; Days are a spreadsheet's dates.
enum class TimeUnit { Unstated, Seconds, Milliseconds, Microseconds, Nanoseconds, Ticks, Minutes, Days };
enum class LengthUnit { Unstated, Metres, Centimetres, Millimetres, Feet, Inches };
enum class AngleUnit { Unstated, Degrees, Radians };
enum class DayOrder { Unstated, DayFirst, MonthFirst };
enum class AxisDirection { Right, Left, Up, Down, Forward, Back };

/// Why a layout that we know gives no stream.
enum class Unusable { No, CameraImage, Surface, StartStopRows, OwnOrigin };

/// For each role, the names that its column may have; the first that the table has is taken. Letter case,
/// punctuation and a unit at the end of a name do not matter.
using ColumnNames = std::map<ColumnRole, QStringList>;

struct StreamProfile {
    StreamKind kind = StreamKind::Pose;
    /// The stream is read from tables that have all of these.
    ColumnNames columns;
    ColumnNames optionalColumns;
    /// The speaker that these columns belong to, where a row holds several people.
    QString person;
    /// Rays turn with the head.
    bool isHeadRelative = false;
    /// What the Valid column holds in a valid row: one of these texts, or else a number from `validFrom` up,
    /// or else a word for "yes".
    QStringList validValues;
    std::optional<double> validFrom;
    /// Where the pose is that of a sensor on the headset: the wearer's forward and up along its axes.
    std::optional<std::array<Vec3, 2>> faceAxes;

    bool operator==(const StreamProfile&) const = default;
};

struct Profile {
    QString name;
    /// Columns that a table must have besides those that are read.
    QStringList signature;
    /// Unless empty, one of these words must be in the file's name.
    QStringList fileWords;
    /// A table that fits is passed over if its name has one of these words, as a hand's track does.
    QStringList otherFileWords;
    TimeUnit timeUnit = TimeUnit::Unstated;
    DayOrder dayOrder = DayOrder::Unstated;
    LengthUnit lengthUnit = LengthUnit::Unstated;
    AngleUnit angleUnit = AngleUnit::Unstated;
    /// Where the table's x, y and z point. These are Unity's.
    std::array<AxisDirection, 3> axes{AxisDirection::Right, AxisDirection::Up, AxisDirection::Forward};
    std::vector<StreamProfile> streams;
    Unusable unusable = Unusable::No;

    bool operator==(const Profile&) const = default;
};

/// A table that needs a profile: its layout is unknown, or a unit or the day order is ambiguous.
class UnmappedTable : public InputError {
public:
    using InputError::InputError;
    const QString& file() const { return problem().file; }
};

/// Throws InputError, without a file, for an unknown key or value.
Profile profileFromJson(const QJsonObject& json);
QJsonObject toJson(const Profile& profile);

/// These throw InputError.
Profile loadProfile(const QString& path);
std::vector<Profile> loadProfiles(const QStringList& paths);
void saveProfile(const Profile& profile, const QString& path);

/// The vendors' profiles, then those of the plain layout.
const std::vector<Profile>& builtInProfiles();

/// The roles that a kind of stream can use, in the order that a form would list them.
std::vector<ColumnRole> rolesOf(StreamKind kind);

/// Names for the screen, translated.
Phrase displayName(StreamKind kind);
Phrase displayName(TimeUnit unit);
QString displayName(ColumnRole role);

} // namespace murmr
