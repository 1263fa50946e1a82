#include "core/import/session/folder_view.h"

#include "core/import/limits.h"
#include "core/import/session/file_kind.h"
#include "core/import/tables/read_table.h"

#include <QDir>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <utility>

namespace murmr {
namespace {

enum class WalkStep { Enter, Pass, Stop };

/// Visits entries level by level, and enters each folder once, however many links lead to it. True if it was
/// stopped.
bool walkFolders(const QString& top, const std::function<WalkStep(const QFileInfo&)>& visit) {
    QSet<QString> entered;
    QStringList level{top};
    for (int depth = 0; depth <= deepestFolder; ++depth) {
        for (const QString& folder : std::exchange(level, {})) {
            const QString place = QDir(folder).canonicalPath();
            if (entered.contains(place) || static_cast<std::size_t>(entered.size()) > mostFilesInSession) {
                continue;
            }
            entered.insert(place);
            for (const QFileInfo& entry : entriesOf(folder)) {
                const WalkStep step = visit(entry);
                if (step == WalkStep::Stop) {
                    return true;
                }
                if (step == WalkStep::Enter) {
                    level << entry.filePath();
                }
            }
        }
    }
    return false;
}

bool holdsData(const QString& folder) {
    return walkFolders(folder, [](const QFileInfo& entry) {
        if (entry.isDir() && entry.isReadable()) {
            return WalkStep::Enter;
        }
        return isData(kindOfFile(entry)) ? WalkStep::Stop : WalkStep::Pass;
    });
}

QFileInfoList entriesThroughContainers(const QString& folder, const QStringList& closed) {
    QFileInfoList entries;
    walkFolders(folder, [&](const QFileInfo& entry) {
        if (entry.isDir() && isContainer(entry) && !closed.contains(entry.filePath())) {
            return WalkStep::Enter;
        }
        entries << entry;
        return WalkStep::Pass;
    });
    return entries;
}

/// Several files of one type that differ only in a name, as Ann.wav and Ben.wav do, and no headset's log
/// beside them, which would make them one person's takes.
bool areNamedForPeople(const QFileInfoList& files) {
    // What a device or an app calls its takes: a date, a long number, or a word that says so.
    static const QRegularExpression takeName(
        R"(\d{6}|\d{4}-\d\d-\d\d|^(part|take|trial|block|run|round|segment|chunk)[ _-]?\d+$)",
        QRegularExpression::CaseInsensitiveOption);
    QHash<QString, QSet<QString>> namesByType;
    QSet<QString> names;
    QStringList otherTables;
    for (const QFileInfo& file : files) {
        const QString name = withoutStreamWords(file.completeBaseName());
        if (kindOfFile(file) == FileKind::Table && name == file.completeBaseName()) {
            otherTables << file.filePath();
            continue;
        }
        names << name;
        if (!takeName.match(name).hasMatch()) {
            namesByType[file.fileName().remove(name).toLower()] << name;
        }
    }
    return names.size() > 1 && names.size() <= mostParticipants &&
           std::ranges::count(namesByType, names) > 0 &&
           std::ranges::none_of(otherTables, [](const QString& path) {
               const ProfileSet profiles;
               return profiles.profileFor(Table({path}, profiles.columnKeys())) != nullptr;
           });
}

} // namespace

FolderView viewOf(const QString& folder, const QStringList& closed) {
    FolderView view;
    QFileInfoList recordings;
    for (const QFileInfo& entry : entriesThroughContainers(folder, closed)) {
        const bool isFilled = entry.isDir() && holdsData(entry.filePath());
        const FileKind kind = kindOfFile(entry);
        (isFilled ? view.members : view.rest) << entry.filePath();
        view.hasData = view.hasData || isFilled || isData(kind);
        view.hasSessionJson =
            view.hasSessionJson || (kind == FileKind::SessionJson && entry.path() == folder);
        const bool isObjects =
            kind == FileKind::Table && plainKindOf(entry.filePath()) == StreamKind::Objects;
        if (!isObjects && (kind == FileKind::Media || kind == FileKind::Table)) {
            view.hasPlainFile = view.hasPlainFile || withoutStreamWords(entry.completeBaseName()).isEmpty();
            recordings << entry;
        } else if (isData(kind) && kind != FileKind::Text) {
            view.hasGroupFile = true;
        }
    }
    view.hasFileForEach = !view.hasPlainFile && areNamedForPeople(recordings);
    return view;
}

} // namespace murmr
