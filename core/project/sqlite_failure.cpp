#include "core/project/sqlite_failure.h"

#include "core/base/text.h"

#include <QFileInfo>
#include <SQLiteCpp/Exception.h>
#include <sqlite3.h>

namespace murmr {
namespace {

Problem unwritable(const QString& path) {
    // A copy without the journal would keep half of a change.
    if (const QFileInfo journal(journalOf(path)); journal.size() > 0) {
        return {
            Text::tr("A change to this file was cut off, and cannot be undone while it is read-only."),
            Text::tr("Copy it together with “%1” to a place where you may write.").arg(journal.fileName())};
    }
    return {Text::tr("This file or its folder is read-only."),
            Text::tr("Copy it to a place where you may write.")};
}

Problem reasonFor(const SQLite::Exception& error, const QString& path, const FileFormat& format) {
    if (error.getExtendedErrorCode() == SQLITE_READONLY_DBMOVED) {
        return {Text::tr("This file was moved or replaced while it was open."), Text::tr("Open it again.")};
    }
    if (error.getExtendedErrorCode() == SQLITE_CONSTRAINT_FOREIGNKEY) {
        return changedMeanwhile();
    }
    switch (error.getErrorCode() & 0xFF) {
    case SQLITE_NOTADB:
        return format.foreign;
    case SQLITE_BUSY:
    case SQLITE_LOCKED:
        return {Text::tr("Another program is using this file."), Text::tr("Try again once it has finished.")};
    case SQLITE_READONLY:
    case SQLITE_PERM:
        return unwritable(path);
    case SQLITE_CANTOPEN:
        return QFileInfo::exists(journalOf(path))
                   ? unwritable(path)
                   : Problem{
                         Text::tr("This file cannot be opened."),
                         Text::tr(
                             "Check that it is a file in an existing folder, and that you may write there.")};
    case SQLITE_FULL:
    case SQLITE_IOERR:
        return {Text::tr("The disk is full or failing. The file is as it was."),
                Text::tr("Free some space, and try again.")};
    case SQLITE_NOMEM:
        throw std::bad_alloc();
    case SQLITE_TOOBIG:
        return {Text::tr("A stream or a result is larger than the 1 GB that a project takes in one piece."),
                Text::tr("Split the session, log at a lower rate, or use a longer stride.")};
    default:
        return {Phrase("%1 (%2)").arg(format.damaged.what, error.what()), format.damaged.remedy};
    }
}

} // namespace

Problem explanationOf(const SQLite::Exception& error, const QString& path, const FileFormat& format) {
    return concerning(path, reasonFor(error, path, format));
}

Problem changedMeanwhile() {
    return {Text::tr("Another program has changed the project meanwhile."), Text::tr("Try again.")};
}

QString journalOf(const QString& path) {
    return QFileInfo(path).canonicalFilePath() + "-journal";
}

} // namespace murmr
