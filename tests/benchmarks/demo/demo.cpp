// Times the writing of the default demo and of a large study without media.
// With a folder as its argument, it keeps the two studies there.

#include "core/demo/demo_study.h"

#include <QCoreApplication>
#include <QDirIterator>
#include <QElapsedTimer>
#include <QTemporaryDir>

#include <cstdio>

namespace {

void timeWriting(const char* label, const QString& folder, const murmr::DemoOptions& options) {
    QElapsedTimer timer;
    timer.start();
    murmr::writeDemoStudy(folder, options, murmr::Job());
    const double seconds = static_cast<double>(timer.elapsed()) / 1000;
    double bytes = 0;
    for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        bytes += static_cast<double>(files.nextFileInfo().size());
    }
    std::printf("%-44s %5.1f s %5.0f MB\n", label, seconds, bytes / 1e6);
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QTemporaryDir scratch;
    const QDir folder(QCoreApplication::arguments().value(1, scratch.path()));
    timeWriting("The default demo", folder.filePath("default"), {});
    timeWriting("100 sessions of 32 minutes, without media", folder.filePath("large"),
                {.sessions = 100, .hasMedia = false, .simulation = {.duration = std::chrono::minutes(32)}});
}
