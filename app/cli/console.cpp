#include "app/cli/console.h"

#include "core/base/text.h"
#include "core/report/exports/tables.h"

#include <QElapsedTimer>
#include <QFile>

#include <csignal>
#include <cstdio>

namespace murmr {
namespace {

std::stop_source interruption;

void interrupt(int signal) {
    // A second Ctrl+C ends the program at once; SQLite's journal still undoes unfinished work.
    std::signal(signal, SIG_DFL);
    interruption.request_stop();
}

} // namespace

void printTable(const Project& project, const QString& table, const report::Pseudonyms& names) {
    QFile standardOutput;
    standardOutput.open(1, QIODevice::WriteOnly | QIODevice::Unbuffered);
    tell(exportTable(project, table, standardOutput, Job(), names));
}

void tell(const QString& line) {
    std::fputs((line + '\n').toUtf8().constData(), stderr);
}

void tell(const Problems& problems) {
    for (const Problem& problem : problems) {
        tell(Text::tr("note: %1").arg(problem.toString()));
    }
}

Job consoleJob() {
    std::signal(SIGINT, interrupt);
    std::signal(SIGTERM, interrupt);
    QElapsedTimer sinceLastLine;
    sinceLastLine.start();
    auto listener = [sinceLastLine, told = std::optional<Stage>()](Stage stage, double done) mutable {
        if (std::exchange(told, stage) != stage || sinceLastLine.hasExpired(2000)) {
            tell(QString("%1% %2").arg(qRound(done * 100), 3).arg(stageTitle(stage)));
            sinceLastLine.restart();
        }
    };
    return Job(interruption.get_token(), listener);
}

} // namespace murmr
