#include "core/base/text.h"
#include "core/import/import.h"
#include "core/import/limits.h"
#include "core/import/session/session_folder.h"
#include "core/import/tables/read_table.h"

#include <QDir>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <utility>

namespace murmr {
namespace {

bool holdsData(const QString& folder) {
    QStringList level{folder};
    for (int depth = 0;
         depth <= deepestFolder && static_cast<std::size_t>(level.size()) <= mostFilesInSession; ++depth) {
        QStringList below;
        for (const QString& path : level) {
            for (const QFileInfo& entry : entriesOf(path)) {
                if (entry.isDir() && entry.isReadable()) {
                    below << entry.filePath();
                } else if (isData(kindOfFile(entry))) {
                    return true;
                }
            }
        }
        level = below;
    }
    return false;
}

/// The folder's entries, with each container's own in its place, except for those that are `closed`.
QFileInfoList entriesThroughContainers(const QString& folder, const QStringList& closed) {
    QFileInfoList entries;
    QStringList level{folder};
    for (int depth = 0;
         depth <= deepestFolder && static_cast<std::size_t>(level.size()) <= mostFilesInSession; ++depth) {
        for (const QString& path : std::exchange(level, {})) {
            for (const QFileInfo& entry : entriesOf(path)) {
                if (entry.isDir() && isContainer(entry) && !closed.contains(entry.filePath())) {
                    level << entry.filePath();
                } else {
                    entries << entry;
                }
            }
        }
    }
    return entries;
}

/// What the names in a folder say about it.
struct FolderView {
    /// The subfolders with data.
    QStringList members;
    /// Everything else that it holds.
    QStringList rest;
    bool hasSessionJson = false;
    /// A file that is usually about the whole group: RTTM, ELAN, objects.csv.
    bool hasGroupFile = false;
    /// A file that is named only for what it holds, as a person's are: gaze.csv, audio.wav.
    bool hasPlainFile = false;
    bool hasData = false;
    bool hasFileForEach = false;
};

/// Several files of one type that differ only in a name, as Ann.wav and Ben.wav do, and no headset's log
/// beside them, which would make them one person's takes.
bool areNamedForPeople(const QFileInfoList& files) {
    // What a device or an app calls its takes: a date, or a long number.
    static const QRegularExpression takeName(R"(\d{6}|\d{4}-\d\d-\d\d)");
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
    return names.size() > 1 && std::ranges::count(namesByType, names) > 0 &&
           std::ranges::none_of(otherTables, [](const QString& path) {
               const ProfileSet profiles;
               return profiles.profileFor(Table({path}, profiles.columnKeys())) != nullptr;
           });
}

FolderView viewOf(const QString& folder, const QStringList& closed = {}) {
    FolderView view;
    QFileInfoList recordings;
    for (const QFileInfo& entry : entriesThroughContainers(folder, closed)) {
        const bool isFilled = entry.isDir() && holdsData(entry.filePath());
        const FileKind kind = entry.isDir() ? FileKind::Other : kindOfFile(entry);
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

bool looksLikeSession(const FolderView& view) {
    // A person's only subfolder, as UXF and apps name it.
    static const QRegularExpression takeFolder(R"(^(S\d{3}|[a-z]+\.\w+\.[\w.]+|\d{4}-?\d\d-?\d\d.*)$)");
    const auto isPerson = [](const QString& member) {
        return !takeFolder.match(nameOfFolder(member)).hasMatch() || viewOf(member).hasPlainFile;
    };
    if (view.hasSessionJson || view.members.size() > 1) {
        return view.hasSessionJson || !view.hasPlainFile || viewOf(view.members.front()).hasPlainFile;
    }
    return !view.hasPlainFile &&
           (view.hasGroupFile || view.hasFileForEach || std::ranges::any_of(view.members, isPerson));
}

/// By the majority of its subfolders, so that one odd folder does not decide.
bool looksLikeStudy(const FolderView& view, bool (*isSession)(const FolderView&)) {
    int lead = 0;
    bool hasSession = false;
    for (const QString& member : view.members) {
        const bool memberIsSession = isSession(viewOf(member));
        lead += memberIsSession ? 1 : -1;
        hasSession = hasSession || memberIsSession;
        if (std::abs(lead) > 10) {
            break;
        }
    }
    return !view.hasSessionJson && hasSession && (lead > 0 || (lead == 0 && !view.hasGroupFile));
}

bool looksLikeGroup(const FolderView& view) {
    return view.members.size() > 1 && looksLikeSession(view);
}

/// Beside other groups, one that is named like a container, such as "speech", is a session all the same.
QStringList groupsNamedLikeContainers(const QString& folder) {
    const auto isGroup = [](const QFileInfo& entry) {
        return entry.isDir() && looksLikeGroup(viewOf(entry.filePath()));
    };
    const QFileInfoList entries = entriesOf(folder);
    QStringList groups;
    for (const QFileInfo& entry : entries) {
        if (isContainer(entry) && isGroup(entry)) {
            groups << entry.filePath();
        }
    }
    const auto isOtherGroup = [&](const QFileInfo& entry) { return !isContainer(entry) && isGroup(entry); };
    return !groups.isEmpty() && std::ranges::any_of(entries, isOtherGroup) ? groups : QStringList();
}

/// Sessions may be sorted into folders once more, such as by condition.
QStringList sessionsOfStudy(const FolderView& study, Notes& notes) {
    QStringList sessions;
    QStringList rest = study.rest;
    for (const QString& member : study.members) {
        const FolderView view = viewOf(member);
        if (looksLikeStudy(view, looksLikeGroup)) {
            sessions << view.members;
            rest << view.rest;
        } else if (looksLikeSession(view) || view.hasPlainFile) {
            sessions << member;
        } else {
            notes.push_back({Text::tr("The folder has no people's folders, and was passed over."),
                             Text::tr("If it is a session, import it on its own."), member});
        }
    }
    notePassedOver(rest, notes);
    return sessions;
}

} // namespace

QStringList findSessions(const QString& path, Notes& notes) {
    const QString folder = QDir::cleanPath(QFileInfo(path).absoluteFilePath());
    const QString remedy =
        Text::tr("Choose the folder of a study or a session. A session has a folder for each "
                 "person, with files such as speech.csv, gaze.csv, pose.csv or audio.wav.");
    if (!QFileInfo(folder).isDir()) {
        throw InputError({Text::tr("There is no such folder."), remedy, path});
    }
    const FolderView view = viewOf(folder, groupsNamedLikeContainers(folder));
    if (!view.hasData) {
        throw InputError({Text::tr("The folder holds no recordings."), remedy, path});
    }
    if (!looksLikeStudy(view, looksLikeSession)) {
        return {folder};
    }
    QStringList sessions = sessionsOfStudy(view, notes);
    std::ranges::stable_sort(sessions, {}, nameOfFolder);
    if (const auto twin = std::ranges::adjacent_find(sessions, {}, nameOfFolder); twin != sessions.end()) {
        throw InputError(
            {Text::tr("This session has the same name as %1.").arg(QDir::toNativeSeparators(*twin)),
             Text::tr("Rename one of the folders."), *(twin + 1)});
    }
    return sessions;
}

} // namespace murmr
