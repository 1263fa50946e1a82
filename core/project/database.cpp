#include "core/project/database.h"

#include "core/base/note.h"
#include "core/base/text.h"
#include "core/project/schema.h"

#include <QScopeGuard>
#include <sqlite3.h>

namespace murmr {
namespace {

constexpr int lockPatienceMs = 5000;

Note notAProject() {
    return {Text::tr("This is not a MURMR project."),
            Text::tr("Name a project file, which comes before the recordings on the command line.")};
}

Note damagedProject() {
    return {Text::tr("The project is damaged."),
            Text::tr("Restore it from a backup, or import the recordings into a new one.")};
}

Note explanationOf(const SQLite::Exception& error) {
    switch (error.getErrorCode() & 0xFF) {
    case SQLITE_NOTADB:
        return notAProject();
    case SQLITE_BUSY:
    case SQLITE_LOCKED:
        return {Text::tr("Another program is using the project."),
                Text::tr("Try again once it has finished.")};
    case SQLITE_READONLY:
    case SQLITE_PERM:
        return {Text::tr("The project or its folder is read-only."),
                Text::tr("Copy it to a place where you may write.")};
    case SQLITE_CANTOPEN:
        return {Text::tr("The project cannot be opened."),
                Text::tr("Check that it is a file in an existing folder, and that you may write there.")};
    case SQLITE_FULL:
    case SQLITE_IOERR:
        return {Text::tr("The disk is full or failing. The project is as it was."),
                Text::tr("Free some space, and try again.")};
    case SQLITE_TOOBIG:
        return {Text::tr("A stream or a result is larger than the 1 GB that a project takes in one piece."),
                Text::tr("Split the session, log at a lower rate, or use a longer stride.")};
    default:
        Note note = damagedProject();
        note.what += QString(" (%1)").arg(error.what());
        return note;
    }
}

} // namespace

Database::Database(const QString& path, bool mayCreate) : m_path(path) {
    const QFileInfo file(path);
    if (!mayCreate && !file.exists()) {
        throw InputError({Text::tr("There is no such project."),
                          Text::tr("Check the name, or make it with “murmr-cli import”."), path});
    }
    m_folder = QFileInfo(file.exists() ? file.canonicalFilePath() : path).absoluteDir().canonicalPath();
    explainFailures([&] {
        // An absolute name is never taken for ":memory:" or a URI.
        m_connection.emplace(file.absoluteFilePath().toStdString(),
                             SQLite::OPEN_READWRITE | (mayCreate ? SQLite::OPEN_CREATE : 0), lockPatienceMs);
        // The default rollback journal stays, since WAL is unsafe on shared and synced drives.
        m_connection->exec("PRAGMA foreign_keys = ON; PRAGMA trusted_schema = OFF; PRAGMA page_size = 16384");
    });
    inTransaction(mayCreate ? Access::Write : Access::Read, [&] { checkFormat(mayCreate); });
}

void Database::checkFormat(bool mayCreate) {
    const auto number = [&](const char* sql) { return m_connection->execAndGet(sql).getInt(); };
    if (mayCreate && QFileInfo(m_path).size() == 0) {
        m_connection->exec(projectSchema);
        m_connection->exec("PRAGMA application_id = " + std::to_string(projectApplicationId) +
                           "; PRAGMA user_version = " + std::to_string(projectFormat));
    }
    if (number("PRAGMA application_id") != projectApplicationId) {
        throw SQLite::Exception("foreign database", SQLITE_NOTADB);
    }
    if (number("PRAGMA user_version") > projectFormat) {
        throw InputError(
            {Text::tr("A newer MURMR saved this project."), Text::tr("Update MURMR to open it."), m_path});
    }
}

void Database::inTransaction(Access access, const std::function<void()>& work) {
    const std::scoped_lock lock(m_mutex);
    explainFailures([&] {
        if (m_isInTransaction) {
            work();
            return;
        }
        SQLite::Transaction transaction(*m_connection, access == Access::Write
                                                           ? SQLite::TransactionBehavior::IMMEDIATE
                                                           : SQLite::TransactionBehavior::DEFERRED);
        m_isInTransaction = true;
        const auto leave = qScopeGuard([&] { m_isInTransaction = false; });
        work();
        transaction.commit();
    });
}

void Database::explainFailures(const std::function<void()>& work) const {
    Note note;
    try {
        work();
        return;
    } catch (const SQLite::Exception& error) {
        note = explanationOf(error);
    } catch (const DamagedData&) {
        note = damagedProject();
    }
    note.file = m_path;
    throw InputError(note);
}

QString Database::relativePath(const QString& absolute) const {
    if (absolute.isEmpty()) {
        return {};
    }
    const QFileInfo file(absolute);
    const QString folder = file.absoluteDir().canonicalPath();
    return m_folder.relativeFilePath(folder.isEmpty() ? absolute : folder + '/' + file.fileName());
}

QString Database::absolutePath(const QString& relative) const {
    return relative.isEmpty() ? relative : QDir::cleanPath(m_folder.absoluteFilePath(relative));
}

} // namespace murmr
