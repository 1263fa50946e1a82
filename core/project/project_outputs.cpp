#include "core/base/text.h"
#include "core/project/database.h"
#include "core/project/project.h"

#include <QFileInfo>

namespace murmr {

void refuseToOverwriteProject(const QString& path) {
    // SQLite would take a file of the journal's name for its own, and delete it.
    const bool isJournal = path.endsWith("-journal") && applicationIdOf(path.section('-', 0, -2));
    if (isJournal || applicationIdOf(path)) {
        throw InputError({Text::tr("This file is a project or another database, and would be lost."),
                          Text::tr("Choose another name for the output."), path});
    }
}

void Project::refuseToOverwrite(const QString& path) const {
    refuseToOverwriteProject(path);
    const QFileInfo target(path);
    if (!target.isFile()) {
        return;
    }
    const bool isRecorded = m_database->read([&] {
        // Either a link or what it leads to may lie in a session's folder.
        const QStringList places{target.canonicalFilePath(), target.absoluteDir().canonicalPath() + '/'};
        for (Query rows = m_database->select("SELECT folder FROM recording UNION SELECT path FROM media");
             rows.next();) {
            const QString recorded = QFileInfo(m_database->absolutePath(rows.text())).canonicalFilePath();
            if (!recorded.isEmpty() && std::ranges::any_of(places, [&](const QString& place) {
                    return place == recorded || place.startsWith(recorded + '/');
                })) {
                return true;
            }
        }
        return false;
    });
    if (isRecorded) {
        throw InputError({Text::tr("This file lies among the recordings, and would be lost."),
                          Text::tr("Choose another name for the output."), path});
    }
}

} // namespace murmr
