#include "core/project/file_format.h"

#include "core/base/text.h"
#include "core/project/query.h"

#include <QFileInfo>
#include <QScopeGuard>
#include <QtEndian>
#include <SQLiteCpp/Backup.h>
#include <sqlite3.h>

#include <array>
#include <set>

namespace murmr {
namespace {

/// A `from` of 0 means an empty file.
void migrate(SQLite::Database& connection, const FileFormat& format, int from, int to) {
    if (from == 0) {
        connection.exec(format.schema);
    }
    for (int version = std::max(from, 1); version < to; ++version) {
        format.migrations[version - 1](connection);
    }
    connection.exec("PRAGMA application_id = " + std::to_string(format.applicationId) +
                    "; PRAGMA user_version = " + std::to_string(to));
}

/// Without what a user may add in a database browser and that we never run: views, and ANALYZE's tables.
std::set<std::pair<QString, QString>> definitionsIn(const SQLite::Database& connection) {
    std::set<std::pair<QString, QString>> definitions;
    for (Query rows(connection, "SELECT name, sql FROM sqlite_master WHERE sql NOT LIKE 'CREATE VIEW %' AND "
                                "name NOT IN ('sqlite_stat1', 'sqlite_stat4')");
         rows.next();) {
        definitions.insert({rows.text(), rows.text()});
    }
    return definitions;
}

/// Triggers, defaults, checks, generated columns and indexes all hold SQL that our statements would run.
void requireOwnSchema(const SQLite::Database& connection, const QString& path, const FileFormat& format,
                      int version) {
    SQLite::Database own(":memory:", SQLite::OPEN_READWRITE);
    SQLite::Transaction transaction(own);
    migrate(own, format, 0, version);
    std::vector<std::pair<QString, QString>> differences;
    std::ranges::set_symmetric_difference(definitionsIn(connection), definitionsIn(own),
                                          std::back_inserter(differences));
    if (!differences.empty()) {
        const QString what = Text::tr("“%1” was added or changed by another program.");
        throw InputError({format.damaged.what.then(what.arg(differences.front().first.left(60))),
                          format.damaged.remedy, path});
    }
}

void copyWhole(SQLite::Database& source, SQLite::Database& copy) {
    if (const int outcome = SQLite::Backup(copy, source).executeStep(); outcome != SQLITE_DONE) {
        throw SQLite::Exception("unfinished backup", outcome);
    }
}

/// The caller holds the write lock, so the copy misses nothing.
void backUp(const QString& path, int version) {
    const QString stem = QFileInfo(path).absoluteFilePath() + ".format-" + QString::number(version);
    QFile backup(stem + ".backup");
    for (int copy = 2; QFileInfo(backup).exists() || QFileInfo(backup).isSymLink(); ++copy) {
        backup.setFileName(stem + '-' + QString::number(copy) + ".backup");
    }
    auto removeUnfinished = qScopeGuard([&] { backup.remove(); });
    SQLite::Database source(QFileInfo(path).absoluteFilePath().toStdString());
    SQLite::Database copy(backup.fileName().toStdString(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
    backup.setPermissions(QFile::permissions(path));
    copy.exec("PRAGMA synchronous = EXTRA");
    copyWhole(source, copy);
    removeUnfinished.dismiss();
}

} // namespace

int storedVersion(SQLite::Database& connection, const QString& path, const FileFormat& format) {
    const int version = connection.execAndGet("PRAGMA user_version").getInt();
    if (connection.execAndGet("PRAGMA application_id").getInt() != format.applicationId) {
        throw InputError(concerning(path, format.foreign));
    }
    if (version > format.version()) {
        throw InputError(concerning(path, format.newer));
    }
    expectIntact(version >= 1);
    return version;
}

void establishFormat(SQLite::Database& connection, const QString& path, const FileFormat& format,
                     bool mayCreate) {
    const auto checkedVersion = [&] {
        // The first read undoes what a killed program left unfinished, which may empty the file.
        connection.exec("PRAGMA user_version");
        if (mayCreate && QFileInfo(path).size() == 0) {
            return 0;
        }
        const int version = storedVersion(connection, path, format);
        requireOwnSchema(connection, path, format, version);
        return version;
    };
    if (const SQLite::Transaction reading(connection); checkedVersion() == format.version()) {
        return;
    }
    if (sqlite3_db_readonly(connection.getHandle(), "main") == 1) {
        throw SQLite::Exception("read-only", SQLITE_READONLY);
    }
    // Another program may have done the work by the time that we have the lock.
    SQLite::Transaction writing(connection, SQLite::TransactionBehavior::IMMEDIATE);
    if (const int version = checkedVersion(); version < format.version()) {
        if (version > 0) {
            backUp(path, version);
        }
        migrate(connection, format, version, format.version());
        expectIntact(!Query(connection, "PRAGMA foreign_key_check").next());
        writing.commit();
    }
}

SQLite::Database upgradedCopyOf(SQLite::Database& connection, const QString& path, const FileFormat& format) {
    // Without a name, SQLite keeps it in a private file that goes with the connection.
    SQLite::Database copy("", SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
    copyWhole(connection, copy);
    const int version = storedVersion(copy, path, format);
    requireOwnSchema(copy, path, format, version);
    migrate(copy, format, version, format.version());
    copy.exec("PRAGMA query_only = ON");
    return copy;
}

std::optional<int> applicationIdOf(const QString& path) {
    if (!QFileInfo(path).isFile()) {
        return std::nullopt;
    }
    // Through SQLite, since closing a file of our own would drop every lock that this program holds on it.
    std::array<char, 72> header{};
    try {
        const SQLite::Database connection(QFileInfo(path).absoluteFilePath().toStdString());
        sqlite3_file* file = nullptr;
        sqlite3_file_control(connection.getHandle(), "main", SQLITE_FCNTL_FILE_POINTER,
                             static_cast<void*>(&file));
        file->pMethods->xRead(file, header.data(), header.size(), 0);
    } catch (const SQLite::Exception&) {
        return std::nullopt;
    }
    return QByteArrayView(header.data(), header.size()).startsWith("SQLite format 3")
               ? std::optional(qFromBigEndian<qint32>(&header[68]))
               : std::nullopt;
}

} // namespace murmr
