#include "tests/support/runner.h"

#include <QFileInfo>
#include <QLocale>
#include <QSettings>
#include <QTemporaryDir>

#include <map>

namespace murmr::test {
namespace {

std::map<QString, TestFactory>& registry() {
    static std::map<QString, TestFactory> factories;
    return factories;
}

} // namespace

bool registerTest(const char* sourceFile, TestFactory factory) {
    return registry().emplace(QFileInfo(sourceFile).baseName(), std::move(factory)).second;
}

int runTests(QStringList arguments) {
    // Tests that run side by side must not share settings, profiles or caches.
    const QTemporaryDir home;
    for (const char* variable : {"XDG_DATA_HOME", "XDG_CACHE_HOME"}) {
        qputenv(variable, QFile::encodeName(home.filePath(variable)));
    }
    // Neither this program nor those that it starts follow the machine's language.
    QLocale::setDefault(QLocale::c());
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");
    // QSettings has read its path from the environment already.
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, home.path());
    QCoreApplication::setOrganizationName("MURMR tests");
    if (arguments.size() > 1 && !arguments[1].startsWith('-')) {
        const QString name = arguments.takeAt(1);
        if (!registry().contains(name)) {
            qCritical("%s.cpp has no MURMR_TEST", qPrintable(name));
            return 1;
        }
        return QTest::qExec(registry().at(name)().get(), arguments);
    }
    int failures = 0;
    for (const auto& [name, factory] : registry()) {
        failures += QTest::qExec(factory().get(), arguments);
    }
    return failures == 0 ? 0 : 1;
}

} // namespace murmr::test
