#pragma once

#include "core/project/run.h"

#include <functional>
#include <memory>

namespace murmr {

class Database;

namespace coding {
class Store;
}

/// Where a stored session came from.
struct SessionOrigin {
    QString folder;
    QByteArray fingerprint;
};

struct RunListing {
    RunId id{};
    QDateTime created;
    Settings settings;
    std::int64_t sessions = 0;
    std::int64_t patterns = 0;
    bool isCurrent = false;
    /// The names that the user gave to its patterns.
    QStringList givenNames;
};

/// What the user wrote about a stretch of a session.
struct Note {
    QString folderName;
    /// On the shared clock, so that it stays in place when the session's start is moved.
    Interval span;
    QString text;

    bool operator==(const Note&) const = default;
};

/// A copy of a media file in another container can be a few frames longer.
inline constexpr Time durationTolerance = 250ms;

struct MediaMove {
    QString from;
    QString to;
    /// Tells apart the files that one path has held.
    Time duration{};
};

struct Relinking {
    std::vector<MediaMove> moves;
    std::int64_t stillMissing = 0;
};

/// One SQLite file with a study's recordings, settings and runs. Threads may share a Project, and take turns.
/// Every method throws InputError where the file is damaged, locked, read-only or on a full disk.
class Project {
public:
    enum class IfMissing { Refuse, Create };

    explicit Project(const QString& path, IfMissing ifMissing = IfMissing::Refuse);
    ~Project();
    Project(const Project&) = delete;
    Project& operator=(const Project&) = delete;

    QString path() const;
    /// Random, and in no export. It keys the pseudonyms.
    QByteArray secret() const;

    /// For output to a file of the user's choice: throws InputError if it is a project, one of this project's
    /// media, or a file in the folder of one of its sessions.
    void refuseToOverwrite(const QString& path) const;
    /// Deletes a project that has no session, unless another program is writing to it. Never throws.
    static void removeIfEmpty(const QString& path);

    /// Keeps all that `changes` does to the project, or nothing if it throws or the program dies.
    /// Other threads wait for the project meanwhile, so `changes` must not wait for them.
    void transaction(const std::function<void()>& changes);

    /// Sorted by name.
    std::vector<SessionEntry> sessions() const;
    /// The same, with recordings that never change: one that is still streamed goes on as a copy.
    std::vector<SessionEntry> sealedSessions();
    std::optional<SessionOrigin> originOf(const QString& folderName) const;
    /// Replaces the session of the same folder name. Runs keep the recording that they were made from.
    void putSession(const Recording& recording, const Adjustments& adjustments,
                    const QByteArray& fingerprint);
    /// Adds an empty session for streams to go to, and returns its name: `name`, or “name (2)” and so on
    /// where that is taken.
    QString beginSession(const QString& name, const Adjustments& adjustments);
    /// False once an import has replaced such a session.
    bool isStreamed(const QString& folderName) const;
    /// Appends to such a session, at a cost that does not grow with it. Samples follow the earlier ones,
    /// gaze counts as sampled, and scene objects keep their positions. The people in `withNewSpeech` lose
    /// their earlier speech.
    void extendSession(const QString& folderName, const Recording& chunk,
                       const QStringList& withNewSpeech = {});
    void setAdjustments(const QString& folderName, const Adjustments& adjustments);
    /// Given that a missing media file is now at `found`, under any name, finds the others that moved with it
    /// and kept their name and duration. Throws InputError if `found` is a different recording; `durationOf`
    /// may throw it too.
    Relinking findMedia(const QString& missing, const QString& found,
                        const std::function<Time(const QString&)>& durationOf) const;
    void moveMedia(const std::vector<MediaMove>& moves);
    Recording recording(RecordingId id) const;
    Session prepare(const SessionEntry& entry, const Settings& settings, const Job& job = Job()) const;
    /// The streams behind a result. Throws InputError unless they have its people and its duration.
    Session prepare(const SessionResult& result, const Settings& settings, const Job& job = Job()) const;

    Settings settings() const;
    void setSettings(const Settings& settings);

    /// Makes it the current run.
    RunId addRun(const Run& run, const Job& job = Job());
    /// Newest first.
    std::vector<RunListing> runs() const;
    Run run(RunId id) const;
    std::optional<Run> currentRun() const;
    /// Its settings become the project's.
    void setCurrentRun(RunId id);
    /// In place of the current run, the newest becomes current.
    void deleteRun(RunId id);
    /// A name that the pattern inherited changes in the earlier runs too. An empty one is no name.
    void namePattern(RunId run, int cluster, const QString& name);

    std::vector<Note> notes() const;
    void setNotes(const std::vector<Note>& notes);

private:
    /// Keeps samples and labels.
    friend class coding::Store;

    std::unique_ptr<Database> m_database;
};

/// The part of Project::refuseToOverwrite() that needs no open project.
void refuseToOverwriteProject(const QString& path);

} // namespace murmr
