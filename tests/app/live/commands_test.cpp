#include "core/demo/demo_study.h"
#include "core/project/project.h"
#include "tests/app/cli/command_line.h"
#include "tests/core/live/hand_client.h"
#include "tests/support/files.h"
#include "tests/support/runner.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>

namespace murmr {
namespace {

/// Starts `murmr-cli live`, and returns the port that it prints.
QString startLive(QProcess& process, const QStringList& arguments) {
    process.start(QCoreApplication::applicationDirPath() + "/murmr-cli",
                  QStringList{"live", "--port", "0"} + arguments);
    while (!process.canReadLine() && process.waitForReadyRead()) {
    }
    const QString line = QString::fromUtf8(process.readLine()).trimmed();
    return line.startsWith("listening on 127.0.0.1:") ? line.section(':', 1) : line;
}

QByteArray edgesOf(const QString& project) {
    test::outputOf({"analyze", project, "--only", "structure"});
    return test::outputOf({"export", project, "edges"});
}

} // namespace

class LiveCommandsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void replayGivesTheTableOfTheImport() {
        const QTemporaryDir folder;
        writeDemoStudy(folder.filePath("study"), {1, false, {.duration = 2min}}, Job());
        const QString session = folder.filePath("grüppe 1");
        QVERIFY(QDir().rename(folder.filePath("study/simulated-1"), session));
        QVERIFY(QDir().rename(session + "/A", session + "/Zoë"));
        test::writeFile(session + "/session.json", R"({"people": {"B": {"offset": 1.25}}})");

        QProcess live;
        const QString port = startLive(live, {folder.filePath("live.murmr"), "--once"});
        const QString token =
            QString::fromUtf8(live.readAllStandardError()).section("token: ", 1).section('\n', 0, 0);
        const test::Outcome refused = test::murmrCli({"replay", session, "--port", port});
        QCOMPARE(refused.status, 1);
        QVERIFY(refused.messages.contains("token is wrong"));
        QCOMPARE(test::murmrCli({"replay", session, "--port", port, "--speed", "0"}).status, 2);
        test::outputOf({"replay", session, "--port", port, "--token", token, "--speed", "1e6"});
        QVERIFY(live.waitForFinished());
        QCOMPARE(live.exitCode(), 0);
        QVERIFY(!live.readAllStandardError().contains(token.toUtf8()));

        const QList<QByteArray> lines = live.readAllStandardOutput().trimmed().split('\n');
        QCOMPARE(lines.size(), 5);
        const QJsonDocument last = QJsonDocument::fromJson(lines.back());
        QCOMPARE(last["session"].toString(), "grüppe 1");
        QCOMPARE(last["end"].toInt(), 111);
        QCOMPARE(last["people"][3].toString(), "Zoë");
        QVERIFY(last["channels"]["conversation"]["weight"][0][1].isDouble());

        test::outputOf({"import", folder.filePath("imported.murmr"), session});
        QCOMPARE(edgesOf(folder.filePath("live.murmr")), edgesOf(folder.filePath("imported.murmr")));
        QCOMPARE(test::murmrCli({"replay", session, "--port", port, "--token", token}).status, 1);
    }

    void aKilledReceiverLosesAtMostASecond() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("live.murmr");
        QProcess live;
        const auto port = startLive(live, {path, "--token", test::liveToken}).toUShort();
        test::HandClient a(port);
        test::HandClient b(port);
        QVERIFY(a.join("A") && b.join("B"));
        const Time began = live::steadyNow() - 50s;
        double sent = 0;
        std::vector<double> reached{0};
        while (sent < 52.7) {
            const double from = std::exchange(sent, toSeconds(live::steadyNow() - began));
            a.speak(from, sent);
            b.speak(from, sent, false);
            reached.insert(reached.end(), 2, sent);
            QTest::qWait(10);
        }
        live.kill();
        QVERIFY(live.waitForFinished());

        QVERIFY(edgesOf(path).contains("s,window,15,47,conversation,A,B,32,1"));
        const Project project(path);
        const double kept =
            toSeconds(project.prepare(project.sessions().at(0), {}).members.at(0).speech.length());
        QVERIFY(sent - kept <= 1);
        QVERIFY(kept >= reached.at(a.last["ack"]["seq"].toInt()));
    }
};

MURMR_TEST(LiveCommandsTest)

} // namespace murmr

#include "commands_test.moc"
