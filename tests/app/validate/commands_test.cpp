#include "tests/app/cli/command_line.h"
#include "tests/core/coding/study/coding_study.h"
#include "tests/support/files.h"
#include "tests/support/runner.h"

namespace murmr::test {

class CodingCommandsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void drawsLabelsAndScores() {
        const CodingStudy study;
        const QString project = study.project->path();
        QCOMPARE(murmrCli({"export", project, "sample"}).status, 1);
        QCOMPARE(murmrCli({"sample", project, "--size", "0"}).status, 2);
        const QByteArray sample = outputOf({"sample", project, "--size", "9", "--seed", "4"});
        QCOMPARE(outputOf({"sample", project, "--size", "9", "--seed", "4"}), sample);
        QCOMPARE(outputOf({"export", project, "sample"}), sample);

        QString table = "coder,session,a,b,start,end,label\n";
        for (Row row : rowsOf(sample)) {
            const QString label = row["pattern"] == "Blue" ? "Green" : row["pattern"];
            table += QStringList{"simulated-coder-1", row["session"], row["a"], row["b"],
                                 row["start"],        row["end"],     label}
                         .join(',') +
                     '\n';
        }
        writeFile(study.path("labels.csv"), table.toUtf8());
        outputOf({"labels", project, study.path("labels.csv")});
        QVERIFY(
            murmrCli({"labels", project, study.path("labels.csv")}).messages.contains("Already there: 9"));
        Row accuracy = rowsOf(outputOf({"export", project, "agreement"})).at(0);
        QCOMPARE(accuracy["measure"] + ' ' + accuracy["other"] + ' ' + accuracy["value"].left(6),
                 "accuracy model 0.6666");

        const QString pack = study.path("first.murmr-pack");
        outputOf({"pack", project, "--coder", "simulated-coder-1", "-o", pack});
        QVERIFY(murmrCli({"labels", project, pack}).messages.contains("Already there: 9"));
        outputOf({"export-all", project, "--only", "elan", "-o", study.path("out")});
        QVERIFY(readFile(study.path("out/elan/lab-south/lab-south.eaf")).contains("simulated-coder-1"));
    }
};

MURMR_TEST(CodingCommandsTest)

} // namespace murmr::test

#include "commands_test.moc"
