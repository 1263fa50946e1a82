#include "core/analysis/given_names.h"
#include "core/coding/codebook.h"
#include "core/coding/sampling.h"
#include "tests/core/coding/tables.h"
#include "tests/support/runner.h"

namespace murmr::test {

using namespace coding;

class SurvivalTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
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

    void followsANameThatIsGivenInALaterRun() {
        CodingStudy study;
        study.import("simulated,lab-north,Ada,Ben,0,10,Red\nsimulated,lab-north,Ada,Ben,10,20,Green\n");
        const QStringList before = linesOf(study, "labels");
        study.analyse({"One", "Two", "Three"}, 1);
        namePattern(*study.project, study.run.id, 1, "Arguing");
        QCOMPARE(linesOf(study, "labels"),
                 (QStringList{"simulated,lab-north,Ada,Ben,0,10,Arguing,", before[1]}));
        QCOMPARE(findingOf(study, "accuracy,simulated,model,").front(), "1");
        namePattern(*study.project, study.run.id, 1, {});
        QCOMPARE(linesOf(study, "labels"), before);
    }

    void takesAPatternNamedLikeACodeForThatCode() {
        CodingStudy study;
        study.import("simulated,lab-north,Ada,Ben,0,10,Arguing\n");
        QCOMPARE(findingOf(study, "accuracy,simulated,model,").front(), "0");
        study.project->namePattern(study.run.id, 0, "Arguing");
        QCOMPARE(findingOf(study, "accuracy,simulated,model,").front(), "1");

        const CodingData codingData = study.codingData();
        changeCode(*study.project, codingData, {codingData.codeNamed("Arguing")->id, "Debating"});
        QCOMPARE(linesOf(study, "labels"), QStringList{"simulated,lab-north,Ada,Ben,0,10,Debating,"});
        QCOMPARE(findingOf(study, "accuracy,simulated,model,").front(), "1");
    }

    void countsPatternsThatShareACodeOnce() {
        CodingStudy study;
        study.import("simulated,lab-north,Ada,Ben,0,10,Red\n");
        for (const int cluster : {0, 1}) {
            study.project->namePattern(study.run.id, cluster, "Arguing");
        }
        QCOMPARE(findingOf(study, "weighted_accuracy,simulated,model,").at(3), "1");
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
};

MURMR_TEST(SurvivalTest)

} // namespace murmr::test

#include "survival_test.moc"
