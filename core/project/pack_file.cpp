#include "core/project/pack_file.h"

#include "core/base/text.h"
#include "core/project/query.h"

#include <QFile>
#include <QFileInfo>
#include <sqlite3.h>

namespace murmr::coding {
namespace {

constexpr int packFormat = 1;
constexpr int packPatienceMs = 5000;

// The application id reads "MURP".
constexpr const char* packSchema = R"(
PRAGMA application_id = 0x4D555250;
CREATE TABLE pack (token TEXT NOT NULL);
CREATE TABLE code (id INTEGER NOT NULL UNIQUE, name TEXT NOT NULL, description TEXT NOT NULL);
CREATE TABLE coded_window (token TEXT NOT NULL UNIQUE, length INTEGER NOT NULL, code INTEGER, comment TEXT);
CREATE TABLE clip (
    coded_window TEXT NOT NULL,
    person INTEGER NOT NULL,
    has_picture INTEGER NOT NULL,
    has_sound INTEGER NOT NULL,
    mp4 BLOB NOT NULL,
    PRIMARY KEY (coded_window, person)
);
)";

Note packTrouble(int code) {
    switch (code & 0xFF) {
    case SQLITE_BUSY:
    case SQLITE_LOCKED:
        return {Text::tr("Another program is using the pack."), Text::tr("Try again once it has finished.")};
    case SQLITE_READONLY:
    case SQLITE_PERM:
    case SQLITE_CANTOPEN:
        return {Text::tr("The pack or its folder cannot be written."),
                Text::tr("Keep the pack in a place where you may write.")};
    case SQLITE_FULL:
    case SQLITE_IOERR:
        return {Text::tr("The disk is full or failing."), Text::tr("Free some space, and try again.")};
    default:
        return {Text::tr("The coder pack is damaged."), Text::tr("Ask for it to be sent again.")};
    }
}

} // namespace

PackFile::PackFile(const QString& path) : m_path(path) {
    if (!isPack(path)) {
        throw InputError({Text::tr("This is not a coder pack."),
                          Text::tr("Choose a file that ends in .murmr-pack."), path});
    }
    explainFailures([&] {
        connect(SQLite::OPEN_READWRITE);
        if (m_connection->execAndGet("PRAGMA user_version").getInt() > packFormat) {
            throw InputError(
                {Text::tr("A newer MURMR wrote this pack."), Text::tr("Update MURMR to open it."), path});
        }
        // Views, triggers and virtual tables have no pages, and would run someone else's SQL.
        expectIntact(!Query(*m_connection, "SELECT 1 FROM sqlite_master WHERE rootpage = 0").next());
    });
}

PackFile::PackFile(QString path, const PackContents& contents) : m_path(std::move(path)) {
    explainFailures([&] {
        connect(SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
        SQLite::Transaction transaction(*m_connection);
        m_connection->exec(packSchema + ("PRAGMA user_version = " + std::to_string(packFormat)));
        Query(*m_connection, "INSERT INTO pack VALUES (?)", contents.token).next();
        for (const Code& code : contents.codes) {
            Query(*m_connection, "INSERT INTO code VALUES (?, ?, ?)", code.id, code.name, code.description)
                .next();
        }
        for (const PackedWindow& window : contents.windows) {
            Query(*m_connection, "INSERT INTO coded_window VALUES (?, ?, NULL, NULL)", window.token,
                  window.length)
                .next();
            setAnswer(window.token, window.answer);
        }
        transaction.commit();
    });
}

PackFile::~PackFile() = default;

bool PackFile::isPack(const QString& path) {
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly)) {
        return false;
    }
    const QByteArray header = file.read(72);
    return header.startsWith("SQLite format 3") && header.endsWith("MURP");
}

void PackFile::connect(int flags) {
    m_connection = std::make_unique<SQLite::Database>(QFileInfo(m_path).absoluteFilePath().toStdString(),
                                                      flags, packPatienceMs);
    m_connection->exec("PRAGMA trusted_schema = OFF; PRAGMA cell_size_check = ON");
}

PackContents PackFile::contents() const {
    PackContents contents;
    explainFailures([&] {
        Query head(*m_connection, "SELECT token FROM pack");
        expectIntact(head.next());
        contents.token = head.text();
        for (Query rows(*m_connection, "SELECT id, name, description FROM code ORDER BY rowid");
             rows.next();) {
            contents.codes.push_back({CodeId{rows.integer()}, rows.text(), rows.text(), true});
        }
        for (Query rows(*m_connection,
                        "SELECT token, length, code, comment FROM coded_window ORDER BY rowid");
             rows.next();) {
            PackedWindow window{rows.text(), rows.time()};
            if (!rows.skipNull()) {
                window.answer = Answer{CodeId{rows.integer()}, rows.text()};
            }
            expectIntact(window.length > 0s && window.length <= longestSession);
            contents.windows.push_back(std::move(window));
        }
        expectIntact(!contents.codes.empty() && !contents.windows.empty());
    });
    return contents;
}

Clip PackFile::clip(const QString& window, int person) const {
    Clip found;
    explainFailures([&] {
        Query row(*m_connection,
                  "SELECT has_picture, has_sound, mp4 FROM clip WHERE coded_window = ? AND person = ?",
                  window, person);
        if (row.next()) {
            found = Clip{row.flag(), row.flag(), row.bytes()};
        }
    });
    return found;
}

void PackFile::addClip(const QString& window, int person, const Clip& clip) {
    explainFailures([&] {
        Query(*m_connection, "INSERT INTO clip VALUES (?, ?, ?, ?, ?)", window, person, clip.hasPicture,
              clip.hasSound, clip.bytes)
            .next();
    });
}

void PackFile::setAnswer(const QString& window, const std::optional<Answer>& answer) {
    explainFailures([&] {
        Query(*m_connection, "UPDATE coded_window SET code = ?, comment = ? WHERE token = ?",
              answer ? std::optional(answer->code) : std::nullopt, answer ? answer->comment : QString(),
              window)
            .next();
    });
}

void PackFile::explainFailures(const std::function<void()>& work) const {
    int code = SQLITE_CORRUPT;
    try {
        work();
        return;
    } catch (const SQLite::Exception& error) {
        code = error.getErrorCode();
    } catch (const DamagedData&) {
        code = SQLITE_CORRUPT;
    }
    Note note = packTrouble(code);
    note.file = m_path;
    throw InputError(note);
}

} // namespace murmr::coding
