#pragma once

#include "tests/app/cli/command_line.h"

#include <QProcess>
#include <QTemporaryDir>

namespace murmr::test {

/// A simulated study of two sessions, and a project of it with a sample that a simulated coder has labelled.
class Lab {
public:
    static constexpr int sampleSize = 12;

    Lab();

    QString path(const QString& name) const { return m_folder.filePath(name); }
    /// A copy of the project, in a new folder beside the study.
    QString copyInto(const QString& folder) const;
    /// The table of labels that every copy starts with.
    const QByteArray& labels() const { return m_labels; }

private:
    QTemporaryDir m_folder;
    QByteArray m_labels;
};

/// Made once.
const Lab& lab();

/// One of our programs, running. It heeds file permissions even when the tests run as root.
class Child : public QProcess {
public:
    /// Past `largestFile` bytes, writing fails as on a full disk.
    Child(const QString& program, const QStringList& arguments, qint64 largestFile = -1);

    /// Waits for its end.
    Outcome outcome();
};

/// “ok” where SQLite finds nothing wrong with the file's pages, indexes and foreign keys.
QString soundnessOf(const QString& path);

} // namespace murmr::test
