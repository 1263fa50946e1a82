#include "app/shell/recent_projects.h"

#include <QFileInfo>
#include <QSettings>

namespace murmr {

QStringList recentProjects() {
    QStringList paths = QSettings().value("recent").toStringList();
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    return paths;
}

void rememberProject(const QString& path) {
    constexpr int mostRemembered = 8;
    QStringList paths = QStringList{path} + QSettings().value("recent").toStringList();
    paths.removeDuplicates();
    QSettings().setValue("recent", paths.mid(0, mostRemembered));
}

} // namespace murmr
