#include "core/base/text.h"
#include "core/project/database.h"
#include "core/project/project.h"

#include <QFileInfo>

namespace murmr {
namespace {

struct LinkedFile {
    /// The path as stored in the project. `path` is its absolute form.
    QString stored;
    QString path;
    Time duration{};
};

/// The length of the common suffix of two paths, counting only whole path components.
qsizetype sharedEnding(const QString& first, const QString& second) {
    const auto differing =
        std::ranges::mismatch(first.rbegin(), first.rend(), second.rbegin(), second.rend()).in1;
    const QString ending = first.right(differing - first.rbegin());
    return ending.contains('/') ? ending.size() - ending.indexOf('/') : 0;
}

std::vector<LinkedFile> linkedFiles(const Database& database) {
    std::vector<LinkedFile> files;
    Query rows = database.select("SELECT DISTINCT path, duration FROM media");
    while (rows.next()) {
        const QString stored = rows.text();
        files.push_back({stored, database.absolutePath(stored), rows.time()});
    }
    return files;
}

/// Headsets give all their files one name, so the folders must tell whose file the user has picked.
const LinkedFile& fileMeantBy(const QString& found, const QString& missing,
                              const std::vector<LinkedFile>& lost) {
    const auto likeness = [&](const LinkedFile& file) {
        return std::pair(sharedEnding(file.path, found), file.path == missing);
    };
    return *std::ranges::max_element(lost, {}, likeness);
}

} // namespace

Relinking Project::findMedia(const QString& missing, const QString& found,
                             const std::function<Time(const QString&)>& durationOf) const {
    std::vector<LinkedFile> lost = m_database->read([&] { return linkedFiles(*m_database); });
    QStringList inUse;
    for (const LinkedFile& file : lost) {
        inUse << QFileInfo(file.path).canonicalFilePath();
    }
    inUse.removeAll(QString());
    const auto isInUse = [&](const QString& file) {
        return inUse.contains(QFileInfo(file).canonicalFilePath());
    };
    std::erase_if(lost, [](const LinkedFile& file) { return QFileInfo::exists(file.path); });
    if (std::ranges::count(lost, missing, &LinkedFile::path) == 0) {
        return {{}, std::ssize(lost)};
    }

    const QString lookAgain = Text::tr("Look in the folder of this session and person.");
    if (isInUse(found)) {
        throw InputError({Text::tr("This file belongs to another person or session."), lookAgain, found});
    }
    const LinkedFile& meant = fileMeantBy(found, missing, lost);
    if (const Time duration = durationOf(found);
        std::chrono::abs(duration - meant.duration) > durationTolerance) {
        throw InputError({Text::tr("This file lasts %1 s, and the missing one %2 s.")
                              .arg(secondsText(duration), secondsText(meant.duration)),
                          lookAgain, found});
    }

    const auto folderOf = [](const QString& file) { return file.left(file.lastIndexOf('/') + 1); };
    const qsizetype ending = sharedEnding(folderOf(meant.path), folderOf(found));
    const QString oldFolder = folderOf(meant.path).chopped(ending - 1);
    const QString newFolder = folderOf(found).chopped(ending - 1);
    const auto placeOf = [&](const LinkedFile& file) {
        return &file == &meant ? found : newFolder + file.path.mid(oldFolder.size());
    };
    const auto isThere = [&](const LinkedFile& file) {
        try {
            return file.path.startsWith(oldFolder) && !isInUse(placeOf(file)) &&
                   std::chrono::abs(durationOf(placeOf(file)) - file.duration) <= durationTolerance;
        } catch (const InputError&) {
            return false;
        }
    };
    std::vector<MediaMove> moves;
    for (const LinkedFile& file : lost) {
        if (isThere(file)) {
            moves.push_back({file.path, m_database->absolutePath(m_database->relativePath(placeOf(file))),
                             file.duration});
        }
    }
    return {moves, std::ssize(lost) - std::ssize(moves)};
}

void Project::moveMedia(const std::vector<MediaMove>& moves) {
    transaction([&] {
        for (const LinkedFile& file : linkedFiles(*m_database)) {
            const auto move = std::ranges::find_if(moves, [&](const MediaMove& candidate) {
                return candidate.from == file.path && candidate.duration == file.duration;
            });
            if (move != moves.end()) {
                m_database->execute("UPDATE media SET path = ? WHERE path = ? AND duration = ?",
                                    m_database->relativePath(move->to), file.stored, file.duration);
            }
        }
    });
}

} // namespace murmr
