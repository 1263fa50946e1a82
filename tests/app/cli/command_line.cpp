#include "tests/app/cli/command_line.h"

#include <QCoreApplication>
#include <QProcess>
#include <QTest>

namespace murmr::test {

std::vector<Row> rowsOf(const QByteArray& csv) {
    const QStringList lines = QString::fromUtf8(csv).remove('\r').split('\n', Qt::SkipEmptyParts);
    const QStringList header = lines.value(0).split(',');
    std::vector<Row> rows;
    for (const QString& line : lines.mid(1)) {
        const QStringList cells = line.split(',');
        Row& row = rows.emplace_back();
        for (qsizetype column = 0; column < header.size(); ++column) {
            row[header[column]] = cells.value(column);
        }
    }
    return rows;
}

Outcome murmrCli(const QStringList& arguments) {
    QProcess process;
    process.start(QCoreApplication::applicationDirPath() + "/murmr-cli", arguments);
    const bool hasExited = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    return {hasExited ? process.exitCode() : -1, process.readAllStandardOutput(),
            QString::fromUtf8(process.readAllStandardError())};
}

QByteArray outputOf(const QStringList& arguments) {
    const Outcome outcome = murmrCli(arguments);
    QTest::qVerify(outcome.status == 0, qPrintable(arguments.join(' ')), qPrintable(outcome.messages),
                   __FILE__, __LINE__);
    return outcome.output;
}

} // namespace murmr::test
