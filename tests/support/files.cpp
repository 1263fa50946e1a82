#include "tests/support/files.h"

#include <QCoreApplication>
#include <QDir>
#include <QFile>

namespace murmr::test {

QString sharedPath(const QString& relative) {
    const QString besideCheckout = QCoreApplication::applicationDirPath() + "/../../../shared";
    return QDir::cleanPath(qEnvironmentVariable("MURMR_SHARED", besideCheckout) + '/' + relative);
}

void writeFile(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    if (!QDir().mkpath(QFileInfo(path).path()) || !file.open(QIODevice::WriteOnly) ||
        file.write(bytes) != bytes.size()) {
        qFatal("Cannot write %s", qPrintable(path));
    }
}

QByteArray readFile(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        qFatal("Cannot read %s", qPrintable(path));
    }
    return file.readAll();
}

} // namespace murmr::test
