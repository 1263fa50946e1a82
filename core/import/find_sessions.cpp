#include "core/base/text.h"
#include "core/import/import.h"
#include "core/import/session/folder_view.h"
#include "core/import/session/session_folder.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace murmr {
namespace {

bool looksLikeSession(const FolderView& view) {
    // Matches the names that UXF and headset apps give to a person's only subfolder.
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

/// Decides by the majority of the subfolders, so that one odd folder does not change the result.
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

/// A folder with a container's name, such as "speech", counts as a session if it looks like a group and lies
/// beside other groups.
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
QStringList sessionsOfStudy(const FolderView& study, Problems& problems) {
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
            problems.push_back({Text::phrase("The folder has no people's folders, and was passed over."),
                                Text::phrase("If it is a session, import it on its own."), member});
        }
    }
    reportPassedOver(rest, problems);
    return sessions;
}

} // namespace

QStringList findSessions(const QString& path, Problems& problems) {
    const QString folder = QDir::cleanPath(QFileInfo(path).absoluteFilePath());
    const Phrase remedy =
        Text::phrase("Choose the folder of a study or a session. A session has a folder for each "
                     "person, with files such as speech.csv, gaze.csv, pose.csv or audio.wav.");
    if (!QFileInfo(folder).isDir()) {
        throw InputError({Text::phrase("There is no such folder."), remedy, path});
    }
    const FolderView view = viewOf(folder, groupsNamedLikeContainers(folder));
    if (!view.hasData) {
        throw InputError({Text::phrase("The folder holds no recordings."), remedy, path});
    }
    if (!looksLikeStudy(view, looksLikeSession)) {
        return {folder};
    }
    QStringList sessions = sessionsOfStudy(view, problems);
    std::ranges::stable_sort(sessions, {}, nameOfFolder);
    if (const auto twin = std::ranges::adjacent_find(sessions, {}, nameOfFolder); twin != sessions.end()) {
        throw InputError(
            {Text::phrase("This session has the same name as %1.").arg(QDir::toNativeSeparators(*twin)),
             Text::phrase("Rename one of the folders."), *(twin + 1)});
    }
    return sessions;
}

} // namespace murmr
