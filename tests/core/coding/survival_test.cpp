#include "core/coding/sampling.h"
#include "core/coding/task.h"
#include "tests/core/coding/tables.h"
#include "tests/support/runner.h"

#include <QProcess>

#include <cstdio>

namespace murmr::test {

using namespace coding;

class SurvivalTest : public QObject {
    Q_OBJECT

    static constexpr const char* victimVariable = "MURMR_TEST_CODE_UNTIL_KILLED";

    /// Goes round the windows with a rising number as the comment, and prints each that is confirmed.
    [[noreturn]] static void codeUntilKilled(const QString& path) {
        const auto project = std::make_shared<Project>(path);
        const auto task = taskInProject(project, loadLedger(*project, nullptr), "simulated-coder-1");
        for (std::size_t count = 0;; ++count) {
            task->record(count % task->answers().size(), Answer{noneOfThese, QString::number(count)});
            std::fprintf(stderr, "%zu\n", count);
        }
    }

private Q_SLOTS:
    void initTestCase() {
        if (qEnvironmentVariableIsSet(victimVariable)) {
            codeUntilKilled(qEnvironmentVariable(victimVariable));
        }
    }

    void keepsPredictionsThroughAnalysesAndDeletedRuns_data() {
        QTest::addColumn<bool>("isSampled");
        QTest::newRow("sampled") << true;
        QTest::newRow("only labelled") << false;
    }

    void keepsPredictionsThroughAnalysesAndDeletedRuns() {
        QFETCH(bool, isSampled);
        CodingStudy study;
        if (isSampled) {
            drawSample(*study.project, &study.run, {.size = 36});
        }
        study.import("simulated,lab-north,Ada,Ben,0,10,Red\nsimulated,lab-south,Ben,Cyd,10,20,Blue\n");
        const auto tables = [&] {
            return tableOf(study, "labels") + tableOf(study, "agreement") +
                   (isSampled ? tableOf(study, "sample") : "");
        };
        const QString before = tables();
        QCOMPARE(findingOf(study, "accuracy,simulated,model,").front(), "0.5");
        const RunId first = study.run.id;
        study.putSession("lab-north");
        study.analyse({"One", "Two", "Three"}, 1);
        study.project->deleteRun(first);
        QCOMPARE(tables(), before);
        study.project->deleteRun(study.run.id);
        QCOMPARE(tables(), before);
    }

    void followsNewNames() {
        CodingStudy study;
        const QByteArray row = "simulated,lab-north,Ada,Ben,0,10,Red\n";
        study.import(row);
        study.project->namePattern(study.run.id, 0, "Arguing");
        study.adjust("lab-north", [](Adjustments& changed) {
            changed.name = "Pilot";
            changed.people["Ada"].name = "Zed";
        });
        study.analyse();
        QCOMPARE(linesOf(study, "labels"), QStringList{"simulated,Pilot,Ben,Zed,0,10,Arguing,"});
        QCOMPARE(findingOf(study, "precision,simulated,model,Arguing").front(), "1");
        QCOMPARE(study.importFile(tableOf(study, "labels").toUtf8()).known, 1);
        QCOMPARE(study.import(row).known, 1);
    }

    void takesAPatternNamedLikeACodeForThatCode() {
        CodingStudy study;
        study.import("simulated,lab-north,Ada,Ben,0,10,Arguing\n");
        QCOMPARE(findingOf(study, "accuracy,simulated,model,").front(), "0");
        study.project->namePattern(study.run.id, 0, "Arguing");
        QCOMPARE(findingOf(study, "accuracy,simulated,model,").front(), "1");
    }

    void staysOnItsMomentOfTheVideo() {
        CodingStudy study(CodingStudy::Media::Videos);
        study.import("simulated,lab-north,Ada,Ben,20,30,Blue\n");
        study.adjust("lab-north", [](Adjustments& changed) {
            changed.start = 4s;
            changed.people["Ada"].mediaClocks["headset.mp4"] = {1500ms, 1000};
        });
        study.analyse();
        QCOMPARE(linesOf(study, "labels"), QStringList{"simulated,lab-north,Ada,Ben,17.52,27.52,Blue,"});
        QCOMPARE(study.importFile(tableOf(study, "labels").toUtf8()).known, 1);

        study.adjust("lab-north", [](Adjustments& changed) { changed.people["Ada"].isExcluded = true; });
        study.analyse();
        QCOMPARE(linesOf(study, "labels"), QStringList{"simulated,lab-north,Ada,Ben,16,26,Blue,"});
    }

    void movesWithTheTablesWhereThereIsNoVideo() {
        CodingStudy study;
        study.import("simulated,lab-north,Ada,Ben,20,30,Blue\n");
        study.adjust("lab-north", [](Adjustments& changed) {
            changed.start = 0s;
            changed.people["Ada"].tableClock.offset = 3s;
        });
        study.analyse();
        QCOMPARE(linesOf(study, "labels"), QStringList{"simulated,lab-north,Ada,Ben,23,33,Blue,"});
    }

    void keepsEveryConfirmedLabelOfAKilledProgram() {
        for (int round = 0; round < 8; ++round) {
            CodingStudy study;
            drawSample(*study.project, &study.run, {.size = 36});
            QProcess victim;
            QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
            environment.insert(victimVariable, study.project->path());
            victim.setProcessEnvironment(environment);
            victim.setReadChannel(QProcess::StandardError);
            victim.start(QCoreApplication::applicationFilePath(), {"survival_test"});
            QVERIFY(victim.waitForReadyRead());
            QTest::qSleep(7 * round);
            victim.kill();
            victim.waitForFinished();

            const int last = victim.readAll().trimmed().split('\n').back().toInt();
            const auto answers = taskInProject(study.project, study.ledger(), "simulated-coder-1")->answers();
            for (int count = std::max(0, last - 35); count <= last; ++count) {
                QVERIFY(answers[count % 36] && answers[count % 36]->comment.toInt() >= count);
            }
        }
    }
};

MURMR_TEST(SurvivalTest)

} // namespace murmr::test

#include "survival_test.moc"
