// Times murmr-cli, from start to exit, on a simulated session of four people and 30 minutes with video.
// With a folder as its argument, it keeps the session there and uses it again.

#include "core/demo/demo_study.h"

#include <QCoreApplication>
#include <QDir>
#include <QElapsedTimer>
#include <QProcess>
#include <QTemporaryDir>

#include <cstdio>

namespace {

/// Whether it worked within the limit. A step without a label is not shown.
bool timed(const char* label, double limit, const QStringList& arguments) {
    QElapsedTimer timer;
    timer.start();
    QProcess cli;
    cli.start(QCoreApplication::applicationDirPath() + "/murmr-cli", arguments);
    if (!cli.waitForFinished(-1) || cli.exitStatus() != QProcess::NormalExit || cli.exitCode() != 0) {
        std::fputs(cli.readAllStandardError().constData(), stderr);
        return false;
    }
    const double seconds = static_cast<double>(timer.elapsed()) / 1000;
    if (label != nullptr) {
        std::printf("%-32s %5.2f s (limit %.0f s)\n", label, seconds, limit);
    }
    return label == nullptr || seconds < limit;
}

} // namespace

int main(int argc, char** argv) {
    using namespace std::chrono_literals;
    const QCoreApplication application(argc, argv);
    const QTemporaryDir scratch;
    const QString study = QDir(QCoreApplication::arguments().value(1, scratch.path())).filePath("study");
    if (!QFileInfo::exists(study)) {
        murmr::writeDemoStudy(study, {.sessions = 1, .simulation = {.duration = 30min, .sampleRate = 72}},
                              murmr::Job());
    }
    const QString session = study + "/simulated-1";
    const QString project = scratch.filePath("study.murmr");
    const QString model = scratch.filePath("model");
    const QString pdf = scratch.filePath("report.pdf");
    const std::array results{
        timed(nullptr, 0, {"import", project, session}),
        timed(nullptr, 0, {"analyze", project}),
        timed(nullptr, 0, {"model", project, "-o", model}),
        timed("Debrief with a saved model", 15, {"debrief", session, "--model", model, "-o", pdf}),
        timed("Debrief without one", 15, {"debrief", session, "-o", pdf}),
        timed("Session report as PDF", 2, {"report", project, "--session", "simulated-1", "-o", pdf}),
        timed("Session report as HTML", 2,
              {"report", project, "--session", "simulated-1", "-o", scratch.filePath("report.html")})};
    return std::ranges::count(results, false) == 0 ? 0 : 1;
}
