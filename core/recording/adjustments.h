#pragma once

#include "core/base/problem.h"
#include "core/recording/clock.h"
#include "core/recording/geometry.h"

#include <QJsonObject>
#include <QString>

#include <map>
#include <optional>

namespace murmr {

/// Wide enough for seconds since the year 1.
inline constexpr double latestClockSeconds = 1e11;
inline constexpr double largestDriftPpm = 1e5;
inline constexpr double farthestShiftMetres = 1e7;

/// Takes a headset's own space to the room's: a turn about the vertical axis, then a shift.
struct SpatialTransform {
    double yawDegrees = 0;
    Vec3 shift{};

    bool operator==(const SpatialTransform&) const = default;
};

struct PersonAdjustments {
    /// Replaces the folder's name, unless empty.
    QString name;
    bool isExcluded = false;
    /// The clock of the person's tables, unless they follow the sound.
    Clock tableClock;
    /// The tables were stamped by the clock of the person's sound file, and move with it.
    bool tablesFollowSound = false;
    /// By file name. Replaces the clock that the import found.
    std::map<QString, Clock> mediaClocks;
    SpatialTransform transform;

    bool operator==(const PersonAdjustments&) const = default;
};

/// What the user says about a session, in session.json or in the app. The recording itself never changes.
struct Adjustments {
    /// Replaces the folder's name, unless empty.
    QString name;
    QString condition;
    bool isExcluded = false;
    /// On the shared clock. Where unset, the data decides.
    std::optional<Time> start;
    std::optional<Time> end;
    /// For people without eye tracking, the direction of the head stands in for gaze.
    bool headAsGaze = false;
    /// By folder name.
    std::map<QString, PersonAdjustments> people;

    /// The defaults, for a person who has no entry.
    const PersonAdjustments& of(const QString& participant) const;
    QString nameOf(const QString& participant) const {
        return of(participant).name.isEmpty() ? participant : of(participant).name;
    }
    /// The other way: the folder's name of an included person.
    QString recordedNameOf(const QString& shown) const;
    bool operator==(const Adjustments&) const = default;
};

/// Reads the keys of session.json. Throws InputError, without a file, for a value of the wrong kind.
/// An unknown key other than "speakers" is skipped and reported as a problem, also without a file.
Adjustments adjustmentsFromJson(const QJsonObject& json, Problems* problems = nullptr);
QJsonObject toJson(const Adjustments& adjustments);

} // namespace murmr
