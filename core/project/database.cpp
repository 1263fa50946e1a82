#include "core/project/database.h"

#include "core/project/sqlite_failure.h"

#include <QScopeGuard>
#include <sqlite3.h>

namespace murmr {
namespace {

constexpr int lockPatienceMs = 5000;

/// The journal of a multi-database transaction ends in this magic number, after the name of a super-journal
/// file that SQLite would delete. We never write one, so it came from elsewhere.
bool hasForeignJournal(const QString& path) {
    const QByteArray mark = QByteArray::fromHex("d9d505f920a163d7");
    QFile journal(journalOf(path));
    return QFileInfo(journal).isFile() && journal.size() > mark.size() && journal.open(QIODevice::ReadOnly) &&
           journal.seek(journal.size() - mark.size()) && journal.read(mark.size()) == mark;
}

/// Hardens the connection, since the file may come from anyone.
void distrust(SQLite::Database& connection) {
    sqlite3_db_config(connection.getHandle(), SQLITE_DBCONFIG_DEFENSIVE, 1, nullptr);
    sqlite3_db_config(connection.getHandle(), SQLITE_DBCONFIG_ENABLE_VIEW, 0, nullptr);
    connection.exec("PRAGMA trusted_schema = OFF; PRAGMA cell_size_check = ON; PRAGMA fullfsync = ON; "
                    "PRAGMA page_size = 16384");
}

} // namespace

Database::Database(const QString& path, FileFormat format, bool mayCreate)
    : m_path(path), m_format(std::move(format)) {
    const QFileInfo file(path);
    m_folder = QFileInfo(file.exists() ? file.canonicalFilePath() : path).absoluteDir().canonicalPath();
    explainFailures([&] {
        expectIntact(!file.exists() || !hasForeignJournal(path));
        // An absolute name is never taken for ":memory:" or a URI.
        m_connection.emplace(file.absoluteFilePath().toStdString(),
                             SQLite::OPEN_READWRITE | (mayCreate ? SQLite::OPEN_CREATE : 0), lockPatienceMs);
        distrust(*m_connection);
        try {
            establishFormat(*m_connection, path, m_format, mayCreate);
        } catch (const SQLite::Exception& error) {
            // An archived file of an earlier format must still open.
            const int code = error.getErrorCode() & 0xFF;
            if ((code != SQLITE_READONLY && code != SQLITE_CANTOPEN) || QFileInfo(path).size() == 0) {
                throw;
            }
            m_connection = upgradedCopyOf(*m_connection, path, m_format);
            distrust(*m_connection);
        }
        // The default rollback journal stays, since WAL is unsafe on shared and synced drives. A commit is
        // the deletion of the journal, which only EXTRA makes durable across a power cut.
        m_connection->exec("PRAGMA synchronous = EXTRA; PRAGMA foreign_keys = ON");
    });
}

void Database::inTransaction(Access access, const std::function<void()>& work) {
    const std::scoped_lock lock(m_mutex);
    explainFailures([&] {
        if (m_isInTransaction) {
            requireOpenTransaction();
            work();
            return;
        }
        SQLite::Transaction transaction(*m_connection, access == Access::Write
                                                           ? SQLite::TransactionBehavior::IMMEDIATE
                                                           : SQLite::TransactionBehavior::DEFERRED);
        m_isInTransaction = true;
        const auto leave = qScopeGuard([&] { m_isInTransaction = false; });
        // A newer MURMR may have upgraded the file while it was open here.
        storedVersion(*m_connection, m_path, m_format);
        work();
        requireOpenTransaction();
        transaction.commit();
    });
}

void Database::requireOpenTransaction() const {
    if (sqlite3_get_autocommit(m_connection->getHandle()) != 0) {
        throw SQLite::Exception("rolled back", SQLITE_IOERR);
    }
}

void Database::explainFailures(const std::function<void()>& work) const {
    try {
        work();
    } catch (const SQLite::Exception& error) {
        throw InputError(explanationOf(error, m_path, m_format));
    } catch (const DamagedData&) {
        throw InputError(concerning(m_path, m_format.damaged));
    }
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
