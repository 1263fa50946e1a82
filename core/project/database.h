#pragma once

#include "core/project/file_format.h"
#include "core/project/query.h"

#include <QDir>

#include <functional>
#include <mutex>

namespace murmr {

/// The connection to a project or a pack, which may come from anyone: its transactions and its failures.
class Database {
public:
    Database(const QString& path, FileFormat format, bool mayCreate);

    const QString& path() const { return m_path; }

    template <typename... Values>
    Query select(const char* sql, const Values&... values) const {
        return Query(*m_connection, sql, values...);
    }

    /// Returns the id of the last row inserted.
    template <typename... Values>
    std::int64_t execute(const char* sql, const Values&... values) {
        select(sql, values...).next();
        return m_connection->getLastInsertRowid();
    }

    enum class Access { Read, Write };

    /// Runs `work` in a transaction, or in the one that is open, and explains failures to the user.
    void inTransaction(Access access, const std::function<void()>& work);

    /// Reads in a transaction. A stored value that is rejected, such as a setting, is reported as file
    /// damage.
    template <typename Read>
    auto read(Read values) {
        decltype(values()) result;
        try {
            inTransaction(Access::Read, [&] { result = values(); });
        } catch (const InputError& error) {
            if (!error.problem().file.isEmpty()) {
                throw;
            }
            throw InputError(
                {m_format.damaged.what.then(error.problem().what), m_format.damaged.remedy, m_path});
        }
        return result;
    }

    /// Files are stored relative to the project, so that the two can move together.
    QString relativePath(const QString& absolute) const;
    QString absolutePath(const QString& relative) const;

private:
    /// Throws if SQLite has rolled back by itself after a disk error, since later statements would
    /// autocommit.
    void requireOpenTransaction() const;
    void explainFailures(const std::function<void()>& work) const;

    QString m_path;
    FileFormat m_format;
    QDir m_folder;
    std::optional<SQLite::Database> m_connection;
    std::recursive_mutex m_mutex;
    bool m_isInTransaction = false;
};

} // namespace murmr
