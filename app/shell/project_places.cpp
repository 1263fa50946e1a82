#include "app/shell/project_places.h"

#include "core/base/version.h"

#include <QDir>
#include <QStandardPaths>

namespace murmr {
namespace {

QDir profileFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/profiles";
}

QString untakenPath(const QDir& folder, const QString& name, const QString& suffix) {
    folder.mkpath(".");
    QString file = name + suffix;
    for (int number = 2; folder.exists(file); ++number) {
        file = name + '-' + QString::number(number) + suffix;
    }
    return folder.filePath(file);
}

} // namespace

QString projectFor(const QString& folder) {
    const QFileInfo recordings(QDir::cleanPath(QDir(folder).absolutePath()));
    const QFileInfo parent(recordings.path());
    // An administrator may write anywhere, and should still leave alone what is marked read-only.
    if (parent.isWritable() && parent.permission(QFile::WriteOwner)) {
        return recordings.filePath() + ".murmr";
    }
    return untakenPath(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation),
                       recordings.fileName(), ".murmr");
}

QString demoFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::CacheLocation) + "/demo-" + programVersion() +
           "/Simulated study";
}

QString demoProject() {
    return demoFolder() + ".murmr";
}

QStringList savedProfiles() {
    QStringList paths;
    for (const QFileInfo& file : profileFolder().entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        paths << file.filePath();
    }
    return paths;
}

QString newProfilePath(const QString& name) {
    return untakenPath(profileFolder(), name, ".json");
}

} // namespace murmr
