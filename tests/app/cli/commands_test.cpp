#include "tests/app/cli/command_line.h"
#include "tests/support/files.h"
#include "tests/support/runner.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

namespace murmr::test {

class CommandsTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    QString m_project;

    QString path(const QString& relative) const { return m_folder->filePath(relative); }

    void writePair(const QString& session, const QByteArray& firstSpeech = "start,end\n20,30\n") const {
        writeFile(path(session + "/A/speech.csv"), firstSpeech);
        writeFile(path(session + "/B/speech.csv"), "start,end\n40,100\n");
    }

    std::vector<Row> table(const QString& name) const {
        return rowsOf(outputOf({"export", m_project, name}));
    }

private Q_SLOTS:
    void init() { m_project = m_folder.emplace().filePath("p.murmr"); }

    void runTheMainJobOnADemoWithAnyThreads() {
        outputOf({"demo", path("study"), "--no-media", "--sessions", "2", "--minutes", "6"});
        outputOf({"import", m_project, path("study")});
        QCOMPARE(outputOf({"analyze", m_project, "--threads", "1", "--timings", path("timings.json")}), "");
        const QByteArray alone = outputOf({"export", m_project, "windows"});
        QCOMPARE(rowsOf(alone).size(), 2 * 6 * 20);
        outputOf({"analyze", m_project, "--threads", "2"});
        outputOf({"export", m_project, "windows", "-o", path("windows.csv")});
        QCOMPARE(readFile(path("windows.csv")), alone);

        const QJsonObject timings = QJsonDocument::fromJson(readFile(path("timings.json"))).object();
        QCOMPARE(timings.keys().join(' '),
                 "explain features select_k silhouette store structure train train_windows umap");
        QVERIFY(timings["train_windows"].toInt() > 0);
    }

    void applyASavedModelWithoutTraining() {
        outputOf({"demo", path("study"), "--no-media", "--sessions", "2"});
        outputOf({"import", m_project, path("study")});
        outputOf({"analyze", m_project, "--set", "window=16", "--set", "clusters=3"});
        outputOf({"runs", m_project, "--name", "1", "Huddle"});
        outputOf({"model", m_project, "-o", path("model")});
        const auto namesIn = [&](const QString& project) {
            QStringList names;
            for (const Row& row : rowsOf(outputOf({"export", project, "windows"}))) {
                names << row.at("start") + row.at("pattern");
            }
            return names;
        };

        outputOf({"import", path("other.murmr"), path("study")});
        outputOf(
            {"analyze", path("other.murmr"), "--model", path("model"), "--timings", path("timings.json")});
        QCOMPARE(namesIn(path("other.murmr")), namesIn(m_project));
        QVERIFY(namesIn(m_project).join(' ').contains("Huddle"));
        QCOMPARE(QJsonDocument::fromJson(readFile(path("timings.json")))["train_windows"].toInt(-1), 0);
        QCOMPARE(murmrCli({"analyze", m_project, "--model", path("study/truth.csv")}).status, 1);
    }

    void reopenAndDeleteRuns() {
        writePair("s");
        outputOf({"import", m_project, path("s")});
        outputOf({"analyze", m_project, "--only", "structure", "--set", "window=20"});
        outputOf({"analyze", m_project, "--only", "structure", "--set", "window=40"});
        QCOMPARE(rowsOf(outputOf({"runs", m_project, "--use", "1"})).at(1).at("current"), "1");
        QCOMPARE(table("metrics").at(1).at("end"), "35");
        QCOMPARE(rowsOf(outputOf({"runs", m_project, "--delete", "1"})).size(), 1);
        QCOMPARE(table("metrics").at(1).at("end"), "55");
        QCOMPARE(murmrCli({"runs", m_project, "--use", "1"}).status, 1);
    }

    void tellBadUsageFromBadInput() {
        writePair("study/s");
        outputOf({"import", m_project, path("study")});
        QCOMPARE(murmrCli({"--help"}).status, 0);
        QCOMPARE(murmrCli({}).status, 2);
        QCOMPARE(murmrCli({"export", m_project, "nonsense"}).status, 2);
        QCOMPARE(murmrCli({"analyze", m_project, "--set", "window=many"}).status, 2);
        QCOMPARE(murmrCli({"analyze", m_project, "--set", "features=charisma"}).status, 2);
        QCOMPARE(murmrCli({"analyze", path("missing.murmr")}).status, 1);
        const Outcome early = murmrCli({"export", m_project, "edges"});
        QCOMPARE(early.status, 1);
        QCOMPARE(early.output, "");
        QVERIFY(early.messages.contains("murmr-cli analyze"));
    }

    void nameTheBadLineAndChangeNothing() {
        writePair("study/good");
        writePair("study/worse", "start,end\n1,2\nsoon,4\n5,6\n");
        const Outcome outcome = murmrCli({"import", m_project, path("study")});
        QCOMPARE(outcome.status, 1);
        QVERIFY2(outcome.messages.contains("worse/A/speech.csv:3: "), qPrintable(outcome.messages));
        QVERIFY(!QFileInfo::exists(m_project));

        writePair("first");
        outputOf({"import", m_project, path("first")});
        const QByteArray before = readFile(m_project);
        QCOMPARE(murmrCli({"import", m_project, path("study")}).status, 1);
        QCOMPARE(readFile(m_project), before);
    }

    void neverDoubleASessionAndReplaceItOnlyWhenAsked() {
        writePair("study/s");
        outputOf({"import", m_project, path("study"), path("study/s")});
        outputOf({"import", m_project, path("study")});
        QCOMPARE(table("speech").size(), 2);

        writePair("study/s", "start,end\n20,30\n33,35\n");
        QVERIFY(murmrCli({"import", m_project, path("study")}).messages.contains("--replace"));
        QCOMPARE(table("speech").size(), 2);
        outputOf({"import", m_project, path("study"), "--replace"});
        QCOMPARE(table("speech").size(), 3);

        writePair("other study/s");
        QCOMPARE(murmrCli({"import", m_project, path("other study")}).status, 1);
    }

    void nameTheSessionsThatCannotBeAnalysedAndGoOn() {
        writePair("study/fine");
        writeFile(path("study/alone/A/speech.csv"), "start,end\n0,100\n");
        writeFile(path("study/brief/A/speech.csv"), "start,end\n0,10\n");
        writeFile(path("study/brief/B/speech.csv"), "start,end\n10,20\n");
        writePair("study/unaligned", "start,end\n1700000020,1700000030\n");
        outputOf({"import", m_project, path("study")});
        QCOMPARE(table("sessions").size(), 4);

        const Outcome outcome = murmrCli({"analyze", m_project});
        QCOMPARE(outcome.status, 0);
        for (const QString session : {"alone", "brief", "unaligned"}) {
            QVERIFY2(outcome.messages.contains(session + ": Not analysed."), qPrintable(outcome.messages));
        }
        QCOMPARE(table("edges").back().at("session"), "fine");
    }

    void alignPeopleBySessionJson() {
        writePair("s", "start,end\n1700000020,1700000030\n");
        writeFile(path("s/session.json"),
                  R"({"condition": "pilot", "people": {"A": {"offset": -1700000000}}})");
        outputOf({"import", m_project, path("s")});
        QCOMPARE(outputOf({"export", m_project, "speech"}),
                 "session,participant,start,end\ns,A,20,30\ns,B,40,100\n");
        QCOMPARE(table("sessions").at(0).at("condition"), "pilot");
    }

    void rememberSettings() {
        writePair("s");
        outputOf({"import", m_project, path("s")});
        outputOf({"analyze", "--set", "skip=0", m_project, "--set", "window=50", "--only", "structure"});
        outputOf({"analyze", m_project, "--only", "structure"});
        QCOMPARE(table("metrics").at(1).at("end"), "50");
    }

    void keepNamesAsText() {
        writeFile(path("étude 1/=cmd()/speech.csv"), "start,end\n1,2\n");
        writeFile(path("étude 1/O\"Neil, <b>%1/speech.csv"), "start,end\n3,4.5\n");
        outputOf({"import", m_project, path("étude 1")});
        QCOMPARE(outputOf({"export", m_project, "speech"}), "session,participant,start,end\n"
                                                            "étude 1,'=cmd(),1,2\n"
                                                            "étude 1,\"O\"\"Neil, <b>%1\",3,4.5\n");
    }

    void neverOverwriteAProjectOrSpoilAnEarlierFile() {
        writePair("s");
        outputOf({"import", m_project, path("s")});
        const QByteArray before = readFile(m_project);
        QCOMPARE(murmrCli({"export", m_project, "speech", "-o", m_project}).status, 1);
        QCOMPARE(murmrCli({"analyze", m_project, "--timings", m_project}).status, 1);
        QCOMPARE(murmrCli({"analyze", m_project, "--timings", path("nowhere/t.json")}).status, 1);
        QCOMPARE(readFile(m_project), before);

        writeFile(path("edges.csv"), "earlier");
        QCOMPARE(murmrCli({"export", m_project, "edges", "-o", path("edges.csv")}).status, 1);
        QCOMPARE(readFile(path("edges.csv")), "earlier");
    }
};

MURMR_TEST(CommandsTest)

} // namespace murmr::test

#include "commands_test.moc"
