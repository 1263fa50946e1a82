#pragma once

#include "core/project/run.h"

#include <functional>
#include <memory>

namespace murmr {

class Database;

/// Where a stored session came from.
struct SessionOrigin {
    RecordingId recording{};
    QString folder;
    QByteArray fingerprint;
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

    /// Keeps all that `changes` does to the project, or nothing if it throws or the program dies.
    /// Other threads wait for the project meanwhile, so `changes` must not wait for them.
    void transaction(const std::function<void()>& changes);

    /// Sorted by name.
    std::vector<SessionEntry> sessions() const;
    std::optional<SessionOrigin> originOf(const QString& folderName) const;
    /// Replaces the session of the same folder name. Runs keep the recording that they were made from.
    void putSession(const Recording& recording, const Adjustments& adjustments,
                    const QByteArray& fingerprint);
    void setAdjustments(const QString& folderName, const Adjustments& adjustments);
    Recording recording(RecordingId id) const;
    Session prepare(const SessionEntry& entry, const Settings& settings, const Job& job = Job()) const;

    Settings settings() const;
    void setSettings(const Settings& settings);

    /// Makes it the current run, and its settings the project's.
    void addRun(const Run& run, const Job& job = Job());
    std::optional<Run> currentRun() const;

private:
    std::unique_ptr<Database> m_database;
};

/// For commands that write to a file of the user's choice: throws InputError if it is a project.
void refuseToOverwriteProject(const QString& path);

} // namespace murmr
