#pragma once

#include <QStringList>

#include <map>
#include <vector>

namespace murmr::test {

using Row = std::map<QString, QString>;

/// For tables without quoted cells.
std::vector<Row> rowsOf(const QByteArray& csv);

struct Outcome {
    int status = 0;
    QByteArray output;
    QString messages;
};

/// Runs the real murmr-cli.
Outcome murmrCli(const QStringList& arguments);

/// The same for a step that must work; it fails the test otherwise.
QByteArray outputOf(const QStringList& arguments);

} // namespace murmr::test
