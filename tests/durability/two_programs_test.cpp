#include "core/project/project.h"
#include "tests/durability/lab.h"
#include "tests/support/files.h"
#include "tests/support/runner.h"

namespace murmr::test {

class TwoProgramsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void takeTurnsAndLoseNothing() {
        const QString project = lab().copyInto("shared");
        Child analysis("murmr-cli", {"analyze", project, "--only", "structure"});
        Child second("test_coder", {project, "simulated-second", "0", "48"});
        Child third("test_coder", {project, "simulated-third", "0", "48"});
        for (Child* child : {&analysis, &second, &third}) {
            const Outcome outcome = child->outcome();
            QVERIFY2(outcome.status == 0, qPrintable(outcome.messages));
        }
        std::map<QString, int> sums;
        for (const Row& row : rowsOf(outputOf({"export", project, "labels"}))) {
            sums[row.at("coder")] += row.at("comment").toInt();
        }
        // 0 + … + 11, and 36 + … + 47.
        QVERIFY((sums == std::map<QString, int>{
                             {"simulated-first", 66}, {"simulated-second", 498}, {"simulated-third", 498}}));
        QCOMPARE(rowsOf(outputOf({"runs", project})).size(), 2);
        QCOMPARE(soundnessOf(project), "ok");
    }

    void makeOneProjectTogether() {
        const QString project = lab().path("together.murmr");
        Child first("murmr-cli", {"import", project, lab().path("study/simulated-1")});
        Child second("murmr-cli", {"import", project, lab().path("study/simulated-2")});
        QCOMPARE(first.outcome().status, 0);
        QCOMPARE(second.outcome().status, 0);
        Project::removeIfEmpty(project);
        QCOMPARE(Project(project).sessions().size(), 2);
    }

    void oneSaysThatTheOtherHoldsTheProject() {
        Project project(lab().copyInto("held"));
        project.transaction([&] {
            project.setSettings({.seed = 5});
            // Looking at the file must not give up the lock.
            QVERIFY(refusalOf([&] { project.refuseToOverwrite(project.path()); }));
            QCOMPARE(outputOf({"export", project.path(), "labels"}), lab().labels());
            const Outcome outcome = murmrCli({"runs", project.path(), "--delete", "1"});
            QVERIFY2(outcome.status == 1 && outcome.messages.contains("Another program is using"),
                     qPrintable(outcome.messages));
        });
        QCOMPARE(project.settings().seed, 5);
        QCOMPARE(project.runs().size(), 1);
    }

    void oneSaysThatTheOtherReplacedWhatItAnalysed() {
        Project project(lab().copyInto("replaced"));
        const Run run = project.currentRun().value();
        outputOf({"runs", project.path(), "--delete", "1"});
        outputOf({"import", project.path(), lab().path("study"), "--replace"});
        QVERIFY(refusalOf([&] { project.addRun(run); }).value().what.text().contains("changed the project"));
        QVERIFY(refusalOf([&] { project.recording(run.input[0].recording); })
                    .value()
                    .what.text()
                    .contains("changed the project"));
    }

    void noWorkGoesIntoAFileThatASyncHasReplaced() {
        Project project(lab().copyInto("synced"));
        QVERIFY(QFile::remove(project.path()));
        lab().copyInto("synced");
        QVERIFY(refusalOf([&] { project.setSettings({.seed = 5}); })
                    .value()
                    .what.text()
                    .contains("moved or replaced"));
    }
};

MURMR_TEST(TwoProgramsTest)

} // namespace murmr::test

#include "two_programs_test.moc"
