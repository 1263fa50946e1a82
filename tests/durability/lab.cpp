#include "tests/durability/lab.h"

#include <QCoreApplication>
#include <QDir>
#include <SQLiteCpp/SQLiteCpp.h>
#include <linux/capability.h>
#include <sys/prctl.h>
#include <sys/resource.h>

#include <csignal>

namespace murmr::test {

Lab::Lab() {
    const QString project = path("original/lab.murmr");
    QDir().mkpath(path("original"));
    // At this rate, an import outgrows SQLite's cache and writes to the file before it commits.
    outputOf({"demo", path("study"), "--no-media", "--sessions", "2", "--minutes", "3", "--rate", "72"});
    outputOf({"import", project, path("study")});
    outputOf({"analyze", project, "--set", "clusters=2"});
    outputOf({"sample", project, "--size", QString::number(sampleSize)});
    Child("test_coder", {project, "simulated-first", "0", QString::number(sampleSize)}).outcome();
    m_labels = outputOf({"export", project, "labels"});
}

QString Lab::copyInto(const QString& folder) const {
    QDir().mkpath(path(folder));
    QFile::copy(path("original/lab.murmr"), path(folder + "/lab.murmr"));
    return path(folder + "/lab.murmr");
}

const Lab& lab() {
    static const Lab made;
    return made;
}

Child::Child(const QString& program, const QStringList& arguments, qint64 largestFile) {
    setChildProcessModifier([largestFile] {
        prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE);
        if (largestFile >= 0) {
            std::signal(SIGXFSZ, SIG_IGN);
            const rlimit limit{static_cast<rlim_t>(largestFile), static_cast<rlim_t>(largestFile)};
            setrlimit(RLIMIT_FSIZE, &limit);
        }
    });
    start(QCoreApplication::applicationDirPath() + '/' + program, arguments);
    waitForStarted();
}

Outcome Child::outcome() {
    waitForFinished(-1);
    return {exitStatus() == NormalExit ? exitCode() : -1, readAllStandardOutput(),
            QString::fromUtf8(readAllStandardError())};
}

QString soundnessOf(const QString& path) {
    SQLite::Database database(path.toStdString());
    return database.execAndGet("SELECT count(*) FROM pragma_foreign_key_check").getInt() > 0
               ? "broken foreign keys"
               : QString::fromStdString(database.execAndGet("PRAGMA integrity_check").getString());
}

} // namespace murmr::test
