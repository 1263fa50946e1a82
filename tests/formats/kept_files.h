#pragma once

#include "core/report/exports/tables.h"
#include "tests/support/files.h"

#include <QBuffer>
#include <QTemporaryDir>
#include <SQLiteCpp/SQLiteCpp.h>

namespace murmr::test {

/// Copies of the files that format 1 wrote, since opening may upgrade them.
class KeptFiles {
public:
    KeptFiles() { restore(); }

    QString path(const QString& name) const { return m_folder.filePath(name); }
    QString project() const { return path("lab/study.murmr"); }
    QString model() const { return path("lab/study.murmr-model"); }
    QString pack() const { return path("lab/study.murmr-pack"); }

    void restore() const {
        for (const QString& file : {project(), model(), pack()}) {
            writeFile(file, readFile(MURMR_KEPT_FILES "/format-1/" + QFileInfo(file).fileName()));
        }
    }

private:
    QTemporaryDir m_folder;
};

/// Does what another program could do to the file.
inline void runSql(const QString& path, const QString& sql) {
    SQLite::Database(path.toStdString(), SQLite::OPEN_READWRITE).exec(sql.toStdString());
}

inline QString valueIn(const QString& path, const char* query) {
    return QString::fromStdString(SQLite::Database(path.toStdString()).execAndGet(query).getString());
}

inline QByteArray csvOf(const Project& project, const QString& table) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    exportTable(project, table, buffer);
    return buffer.data();
}

/// The file and the reason, or nothing if `action` succeeds.
template <typename Action>
QString complaintOf(Action action) {
    return refusalOf(action).value_or(Problem()).toString();
}

} // namespace murmr::test
