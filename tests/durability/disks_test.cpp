#include "tests/durability/lab.h"
#include "tests/support/files.h"
#include "tests/support/runner.h"

#include <QDir>
#include <SQLiteCpp/SQLiteCpp.h>

namespace murmr::test {

class DisksTest : public QObject {
    Q_OBJECT

    static QList<QStringList> writingCommands(const QString& project) {
        writeFile(lab().path("more.csv"),
                  QByteArray(lab().labels()).replace("simulated-first", "simulated-second"));
        return {{"import", project, lab().path("study"), "--replace"},
                {"analyze", project, "--only", "structure"},
                {"sample", project, "--size", "20"},
                {"labels", project, lab().path("more.csv")},
                {"runs", project, "--name", "0", "Huddle"}};
    }

    static void verifyRefusal(const QStringList& arguments, const QString& reason, qint64 largestFile = -1) {
        const Outcome outcome = Child("murmr-cli", arguments, largestFile).outcome();
        QVERIFY2(outcome.status == 1 && outcome.messages.contains(reason),
                 qPrintable(arguments.join(' ') + ": " + outcome.messages));
    }

    static void setWritable(const QString& path, bool isWritable) {
        QFile::setPermissions(path, QFile::ReadOwner | QFile::ExeOwner |
                                        (isWritable ? QFile::WriteOwner : QFile::Permissions()));
    }

private Q_SLOTS:
    void aFullDiskLeavesTheProjectAsItWas() {
        const QString project = lab().copyInto("full");
        const QByteArray before = readFile(project);
        const QList<QStringList> commands = writingCommands(project);
        // Without room for a journal; and for the two that add much, with room only for what is there.
        for (const auto& [room, count] : {std::pair(qint64{1000}, commands.size()), {before.size(), 2}}) {
            for (const QStringList& command : commands.first(count)) {
                verifyRefusal(command, "disk is full", room);
                QCOMPARE(outputOf({"export", project, "labels"}), lab().labels());
                QVERIFY2(readFile(project) == before, qPrintable(command[0]));
            }
        }
        const Outcome coding = Child("test_coder", {project, "simulated-first", "50", "1"}, 1000).outcome();
        QVERIFY(coding.output.isEmpty() && coding.messages.contains("disk is full"));
        verifyRefusal({"import", lab().path("full/new.murmr"), lab().path("study")}, "disk is full", 1000);
        QCOMPARE(QDir(lab().path("full")).entryList(QDir::Files), QStringList{"lab.murmr"});
    }

    void aFailedOutputLeavesTheEarlierFileWhole() {
        const QString project = lab().copyInto("output");
        const QString file = lab().path("output/earlier");
        writeFile(file, "earlier");
        // The first fits into a buffer, and so fails only as the file is closed.
        for (const QStringList& command : QList<QStringList>{
                 {"export", project, "sessions"}, {"export", project, "edges"}, {"model", project}}) {
            verifyRefusal(command + QStringList{"-o", file}, "Writing failed", 20);
            QCOMPARE(readFile(file), "earlier");
        }
        verifyRefusal({"export-all", project, "--only", "tables", "-o", file + "-all"}, "Writing failed", 20);
        QCOMPARE(QDir(lab().path("output")).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
                 (QStringList{"earlier", "lab.murmr"}));
    }

    void noOutputReplacesAProjectOrARecording() {
        const QString project = lab().copyInto("guarded");
        const QString recording = lab().path("study/simulated-1/A/speech.csv");
        QVERIFY(QFile::link(recording, lab().path("guarded/link.csv")));
        QVERIFY(QFile::link(project, lab().path("guarded/link.pdf")));
        const QByteArray before = readFile(project) + readFile(recording);
        for (const QString& target :
             {project, project + "-journal", lab().path("original/lab.murmr"), recording,
              lab().path("guarded/../study/simulated-1/B/pose.csv"), lab().path("guarded/link.csv")}) {
            verifyRefusal({"export", project, "speech", "-o", target}, "would be lost");
            verifyRefusal({"model", project, "-o", target}, "would be lost");
            verifyRefusal({"analyze", project, "--timings", target}, "would be lost");
        }
        for (const QString& target : {project, recording}) {
            verifyRefusal({"pack", project, "--coder", "simulated-first", "-o", target}, "exists");
            verifyRefusal({"export-all", project, "-o", target}, "exists");
        }
        verifyRefusal({"report", project, "-o", recording}, "which format");
        verifyRefusal({"report", project, "-o", lab().path("guarded/link.pdf")}, "would be lost");
        QVERIFY(readFile(project) + readFile(recording) == before);
    }

    void aReadOnlyProjectIsReadAndSaysWhyItIsNotWritten_data() {
        QTest::addColumn<QString>("locked");
        QTest::newRow("file") << "file/lab.murmr";
        QTest::newRow("folder") << "folder";
    }

    void aReadOnlyProjectIsReadAndSaysWhyItIsNotWritten() {
        QFETCH(QString, locked);
        const QString project = lab().copyInto(QTest::currentDataTag());
        const QByteArray before = readFile(project);
        setWritable(lab().path(locked), false);
        const auto unlock = qScopeGuard([&] { setWritable(lab().path(locked), true); });
        for (const QStringList& command : QList<QStringList>{
                 {"runs", project},
                 {"export", project, "agreement", "--pseudonyms"},
                 {"model", project, "-o", lab().path("model")},
                 {"report", project, "--session", "simulated-1", "-o", lab().path("report.html")}}) {
            const Outcome outcome = Child("murmr-cli", command).outcome();
            QVERIFY2(outcome.status == 0, qPrintable(outcome.messages));
        }
        for (const QStringList& command : writingCommands(project)) {
            verifyRefusal(command, "read-only");
        }
        QVERIFY(readFile(project) == before);
    }

    void aReadOnlyProjectOfAnEarlierFormatIsReadAsItIs_data() {
        QTest::addColumn<QString>("locked");
        QTest::newRow("old-file") << "old-file/study.murmr";
        QTest::newRow("old-folder") << "old-folder";
    }

    void aReadOnlyProjectOfAnEarlierFormatIsReadAsItIs() {
        QFETCH(QString, locked);
        const QString project = lab().path(QString(QTest::currentDataTag()) + "/study.murmr");
        const QByteArray before = readFile(MURMR_KEPT_FILES "/format-1/study.murmr");
        writeFile(project, before);
        setWritable(lab().path(locked), false);
        const auto unlock = qScopeGuard([&] { setWritable(lab().path(locked), true); });
        const Outcome outcome = Child("murmr-cli", {"export", project, "profiles"}).outcome();
        QVERIFY2(outcome.output.contains("0,Huddle,27,"), qPrintable(outcome.messages));
        verifyRefusal({"runs", project, "--name", "0", "Close"}, "read-only");
        QVERIFY(readFile(project) == before);
        QCOMPARE(QFileInfo(project).dir().entryList(QDir::Files), QStringList{"study.murmr"});
    }

    void aReadOnlyCopyWithAnUnfinishedChangeAsksForItsJournal() {
        const QString source = lab().copyInto("busy");
        const QString project = lab().path("archive/lab.murmr");
        SQLite::Database database(source.toStdString(), SQLite::OPEN_READWRITE);
        database.exec("PRAGMA cache_size = 1; BEGIN; DELETE FROM label; UPDATE pose SET times = positions");
        for (const char* ending : {"", "-journal"}) {
            writeFile(project + ending, readFile(source + ending));
        }
        setWritable(project, false);
        verifyRefusal({"export", project, "labels"}, "together with “lab.murmr-journal”");
        setWritable(project, true);
        QCOMPARE(outputOf({"export", project, "labels"}), lab().labels());
    }
};

MURMR_TEST(DisksTest)

} // namespace murmr::test

#include "disks_test.moc"
