#include "core/import/session/session_folder.h"

#include "core/base/text.h"
#include "core/import/limits.h"

#include <QDir>

#include <deque>
#include <map>

namespace murmr {
namespace {

void addSessionFile(const QFileInfo& file, const QString& owner, SessionFolder& session) {
    const FileKind kind = kindOfFile(file);
    if (isData(kind) || (kind == FileKind::SessionJson && file.path() == session.path)) {
        session.files.push_back({file.filePath(), kind, owner});
    } else {
        session.otherFiles.push_back({file.filePath(), FileKind::Other, owner});
    }
}

void checkEntryCounts(const SessionFolder& session, std::size_t folderCount) {
    const std::size_t used = session.files.size() + folderCount;
    if (used > mostFilesInSession || used + session.otherFiles.size() > mostEntriesInSession) {
        throw InputError(
            {Text::phrase("The session has more than the limit of %L1 recordings and folders, or of "
                          "%L2 files in all.")
                 .arg(Phrase::number(mostFilesInSession))
                 .arg(Phrase::number(mostEntriesInSession)),
             Text::phrase("Move what is no recording out of its folder."), session.path});
    }
}

} // namespace

SessionFolder listSession(const QString& folder) {
    struct Pending {
        QString path;
        QString owner;
        int depth = 0;
    };
    SessionFolder session{QDir::cleanPath(QFileInfo(folder).absoluteFilePath())};
    std::size_t folderCount = 0;
    for (std::deque<Pending> pending{{session.path}}; !pending.empty(); pending.pop_front()) {
        const Pending current = pending.front();
        if (current.depth > deepestFolder) {
            throw InputError(
                {Text::phrase("The folder lies deeper in its session than the limit of %1 levels.")
                     .arg(deepestFolder),
                 Text::phrase("Move its files up, or remove the links that run in a circle."), current.path});
        }
        for (const QFileInfo& entry : entriesOf(current.path)) {
            if (entry.isDir()) {
                const bool isPerson = current.owner.isEmpty() && !isContainer(entry);
                const QString owner = isPerson ? nameOfFolder(entry.filePath()) : current.owner;
                pending.push_back({entry.filePath(), owner, current.depth + 1});
                ++folderCount;
                if (isPerson && !session.owners.contains(owner)) {
                    session.owners << owner;
                }
            } else {
                addSessionFile(entry, current.owner, session);
            }
            checkEntryCounts(session, folderCount);
        }
    }
    return session;
}

void reportPassedOver(const QStringList& paths, Problems& problems) {
    constexpr int mostListed = 5;
    std::map<QString, QStringList> byFolder;
    for (const QString& path : paths) {
        const QFileInfo file(path);
        if (QStringList{"xlsx", "xls", "ods", "numbers"}.contains(file.suffix(), Qt::CaseInsensitive)) {
            problems.push_back({Text::phrase("The spreadsheet was passed over."),
                                Text::phrase("If it holds a stream, save it as CSV."), path});
        } else {
            byFolder[file.path()] << path;
        }
    }
    for (const auto& [folder, files] : byFolder) {
        if (files.size() > mostListed) {
            problems.push_back(
                {Text::phrase("%1 files that are no part of a recording were passed over, such as “%2”.")
                     .arg(QString::number(files.size()), QFileInfo(files.front()).fileName()),
                 {},
                 folder});
            continue;
        }
        for (const QString& file : files) {
            problems.push_back(
                {Text::phrase("This is no part of a recording, and was passed over."), {}, file});
        }
    }
}

} // namespace murmr
