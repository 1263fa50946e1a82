#include "core/project/project.h"

#include "core/base/text.h"
#include "core/project/stores.h"

namespace murmr {

Project::Project(const QString& path, IfMissing ifMissing) {
    if (ifMissing == IfMissing::Refuse && !QFileInfo::exists(path)) {
        throw InputError({Text::tr("There is no such project."),
                          Text::tr("Check the name, or make it with “murmr-cli import”."), path});
    }
    // A program that is killed while it makes a project leaves an empty file.
    const bool mayCreate = ifMissing == IfMissing::Create || path.endsWith(".murmr");
    m_database = std::make_unique<Database>(path, projectFormat(), mayCreate);
}

Project::~Project() = default;

QString Project::path() const {
    return m_database->path();
}

QByteArray Project::secret() const {
    return m_database->read([&] {
        Query row = m_database->select("SELECT secret FROM project WHERE length(secret) >= 32");
        expectIntact(row.next());
        return row.bytes();
    });
}

void Project::removeIfEmpty(const QString& path) {
    if (QFileInfo(path).size() == 0 && !QFileInfo::exists(path + "-journal")) {
        QFile::remove(path);
        return;
    }
    try {
        Project project(path);
        project.transaction([&] {
            if (project.sessions().empty()) {
                QFile::remove(path);
            }
        });
    } catch (const std::exception&) {
        return;
    }
}

void Project::transaction(const std::function<void()>& changes) {
    m_database->inTransaction(Database::Access::Write, changes);
}

std::vector<SessionEntry> Project::sessions() const {
    return m_database->read([&] {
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
    return m_database->read([&]() -> std::optional<SessionOrigin> {
        Query row = m_database->select("SELECT folder, fingerprint FROM session JOIN recording ON id = "
                                       "recording WHERE folder_name = ?",
                                       folderName);
        if (!row.next()) {
            return std::nullopt;
        }
        return SessionOrigin{m_database->absolutePath(row.text()), row.bytes()};
    });
}

void Project::putSession(const Recording& recording, const Adjustments& adjustments,
                         const QByteArray& fingerprint) {
    transaction([&] {
        m_database->execute("INSERT OR REPLACE INTO session VALUES (?, ?, ?)", recording.name,
                            writeRecording(*m_database, recording, fingerprint), toJson(adjustments));
        deleteUnusedRecordings(*m_database);
    });
}

void Project::setAdjustments(const QString& folderName, const Adjustments& adjustments) {
    transaction([&] {
        m_database->execute("UPDATE session SET adjustments = ? WHERE folder_name = ?", toJson(adjustments),
                            folderName);
    });
}

Recording Project::recording(RecordingId id) const {
    return m_database->read([&] { return readRecording(*m_database, id); });
}

Session Project::prepare(const SessionEntry& entry, const Settings& settings, const Job& job) const {
    return prepareSession(recording(entry.recording), entry.adjustments, settings, job);
}

Session Project::prepare(const SessionResult& result, const Settings& settings, const Job& job) const {
    Session session = prepare(result.entry, settings, job);
    if (session.duration != result.duration() ||
        !std::ranges::equal(session.members, result.people, {}, &Member::name)) {
        throw InputError({Text::tr("The run no longer fits its recordings."),
                          Text::tr("Analyse the study again."), path()});
    }
    return session;
}

Settings Project::settings() const {
    return m_database->read([&] {
        Query row = m_database->select("SELECT settings FROM project");
        expectIntact(row.next());
        return Settings::fromJson(row.json());
    });
}

void Project::setSettings(const Settings& settings) {
    transaction([&] { m_database->execute("UPDATE project SET settings = ?", settings.toJson()); });
}

std::vector<Note> Project::notes() const {
    return m_database->read([&] {
        std::vector<Note> all;
        Query rows = m_database->select("SELECT folder_name, start, end, text FROM memo ORDER BY rowid");
        while (rows.next()) {
            all.push_back({rows.text(), Interval{rows.time(), rows.time()}, rows.text()});
        }
        return all;
    });
}

void Project::setNotes(const std::vector<Note>& notes) {
    transaction([&] {
        m_database->execute("DELETE FROM memo");
        for (const Note& note : notes) {
            m_database->execute("INSERT INTO memo VALUES (?, ?, ?, ?)", note.folderName, note.span.start,
                                note.span.end, note.text);
        }
    });
}

} // namespace murmr
