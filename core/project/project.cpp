#include "core/project/project.h"

#include "core/base/text.h"
#include "core/project/stores.h"

namespace murmr {
namespace {

template <typename Read>
auto reading(Database& database, Read read) {
    decltype(read()) result;
    database.inTransaction(Database::Access::Read, [&] { result = read(); });
    return result;
}

} // namespace

Project::Project(const QString& path, IfMissing ifMissing)
    : m_database(std::make_unique<Database>(path, ifMissing == IfMissing::Create)) {}

Project::~Project() = default;

QString Project::path() const {
    return m_database->path();
}

void Project::transaction(const std::function<void()>& changes) {
    m_database->inTransaction(Database::Access::Write, changes);
}

std::vector<SessionEntry> Project::sessions() const {
    return reading(*m_database, [&] {
        std::vector<SessionEntry> entries;
        Query rows = m_database->select("SELECT recording, folder_name, adjustments FROM session");
        while (rows.next()) {
            entries.push_back({RecordingId{rows.integer()}, rows.text(), adjustmentsFromJson(rows.json())});
        }
        std::ranges::sort(
            entries, {}, [](const SessionEntry& entry) { return std::pair(entry.name(), entry.folderName); });
        return entries;
    });
}

std::optional<SessionOrigin> Project::originOf(const QString& folderName) const {
    return reading(*m_database, [&]() -> std::optional<SessionOrigin> {
        Query row = m_database->select("SELECT id, folder, fingerprint FROM session JOIN recording ON id = "
                                       "recording WHERE folder_name = ?",
                                       folderName);
        if (!row.next()) {
            return std::nullopt;
        }
        return SessionOrigin{RecordingId{row.integer()}, m_database->absolutePath(row.text()), row.bytes()};
    });
}

void Project::putSession(const Recording& recording, const Adjustments& adjustments,
                         const QByteArray& fingerprint) {
    transaction([&] {
        const auto replaced = originOf(recording.name);
        m_database->execute("INSERT OR REPLACE INTO session VALUES (?, ?, ?)", recording.name,
                            writeRecording(*m_database, recording, fingerprint), toJson(adjustments));
        if (replaced) {
            m_database->execute(
                "DELETE FROM recording WHERE id = ? AND id NOT IN (SELECT recording FROM run_input)",
                replaced->recording);
        }
    });
}

void Project::setAdjustments(const QString& folderName, const Adjustments& adjustments) {
    transaction([&] {
        m_database->execute("UPDATE session SET adjustments = ? WHERE folder_name = ?", toJson(adjustments),
                            folderName);
    });
}

Recording Project::recording(RecordingId id) const {
    return reading(*m_database, [&] { return readRecording(*m_database, id); });
}

Session Project::prepare(const SessionEntry& entry, const Settings& settings, const Job& job) const {
    return prepareSession(recording(entry.recording), entry.adjustments, settings, job);
}

Settings Project::settings() const {
    return reading(*m_database, [&] {
        Query row = m_database->select("SELECT settings FROM project");
        expectIntact(row.next());
        return Settings::fromJson(row.json());
    });
}

void Project::setSettings(const Settings& settings) {
    transaction([&] { m_database->execute("UPDATE project SET settings = ?", settings.toJson()); });
}

void Project::addRun(const Run& run, const Job& job) {
    transaction([&] {
        writeRun(*m_database, run, job);
        setSettings(run.settings);
        job.checkpoint();
    });
}

std::optional<Run> Project::currentRun() const {
    return reading(*m_database, [&] { return readCurrentRun(*m_database); });
}

void refuseToOverwriteProject(const QString& path) {
    QFile file(path);
    if (QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && file.read(15) == "SQLite format 3") {
        throw InputError({Text::tr("This file is a project or another database, and would be lost."),
                          Text::tr("Choose another name for the output."), path});
    }
}

} // namespace murmr
