#pragma once

#include "core/project/project.h"

namespace murmr {

/// What one person's streams cover, in session time. An excluded person has only the first group of fields.
struct PersonOverview {
    QString folderName;
    /// The earliest time in their tables, as the files state it.
    std::optional<Time> firstTableTime;
    bool hasSound = false;

    /// Their index in the session.
    std::optional<int> member;
    IntervalSet speech;
    IntervalSet speechCoverage;
    IntervalSet gazeCoverage;
    GazeSource gazeSource = GazeSource::None;
    IntervalSet poseCoverage;
    IntervalSet videoCoverage;
    /// With clocks that lead to the shared one.
    std::vector<MediaFile> media;
};

/// The state of a session's data, small enough to keep for a whole study.
struct SessionOverview {
    SessionEntry entry;
    Settings settings;
    /// On the shared clock.
    Interval span;
    std::vector<PersonOverview> people;
    /// Everything that gaze names or can hit, ignored or not.
    QStringList objects;
    /// Why it cannot be analysed.
    std::optional<Problem> obstacle;
    Problems problems;
};

SessionOverview overviewOf(const Project& project, const SessionEntry& entry, const Settings& settings,
                           const Job& job = Job());

} // namespace murmr
