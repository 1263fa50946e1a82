#pragma once

#include "core/project/coding_records.h"
#include "core/project/project.h"

namespace murmr::coding {

/// The media of a pair's two people, with clocks that lead to the time of `span`.
struct Footage {
    Interval span;
    std::array<std::vector<MediaFile>, 2> media;
};

/// A session's current names and clocks. Converts stored windows to and from them.
class SessionFrame {
public:
    SessionFrame() = default;
    SessionFrame(SessionEntry entry, const Session& session);

    const SessionEntry& entry() const { return m_entry; }
    /// The entry may differ only in the names of the session and its people.
    void rename(SessionEntry entry) { m_entry = std::move(entry); }
    QString name() const { return m_entry.name(); }
    Time duration() const { return m_duration; }
    /// By the names that they were recorded under.
    const std::map<QString, std::vector<MediaFile>>& people() const { return m_media; }
    /// The pair of two recorded names.
    Place placeOf(const QString& first, const QString& second) const;
    /// The pair's names as they are shown, sorted.
    std::pair<QString, QString> namesOf(const Place& place) const;

    /// Ties a span of session time to the pair's video, or else to their sound, or else to a's tables.
    Window anchored(const Place& place, Interval span) const;
    /// In session time.
    Interval spanOf(const Window& window) const;
    /// The files that run during the span.
    Footage footageOf(const Place& place, Interval span) const;

private:
    Clock tableClockOf(const QString& person) const;

    SessionEntry m_entry;
    Time m_origin{};
    Time m_duration{};
    std::map<QString, std::vector<MediaFile>> m_media;
};

/// None for a null run.
inline std::span<const SessionResult> sessionsOf(const Run* run) {
    return run != nullptr ? std::span(run->sessions) : std::span<const SessionResult>();
}

/// By folder name.
using Frames = std::map<QString, SessionFrame>;

/// Adds the frames of those folders that have none. They are as `run` has them, so that labels line up with
/// its windows, and as the project has them for a session that is not in it. `run` may be null.
void addFrames(Frames& frames, const std::set<QString>& folders, const Project& project, const Run* run,
               const Job& job);

} // namespace murmr::coding
