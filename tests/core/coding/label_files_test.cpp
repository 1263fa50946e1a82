#include "core/report/exports/bundle.h"
#include "tests/core/coding/tables.h"
#include "tests/support/files.h"
#include "tests/support/runner.h"

#include <QXmlStreamReader>

namespace murmr::test {

class LabelFilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsTablesAsPeopleSaveThem_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("semicolons") << QByteArray(
            "\xEF\xBB\xBF"
            "Coder;Session;A;B;Start;End;Label\r\nsimulated-coder-1;lab-north;Ada;Ben;10,0;20,0;Green\r\n");
        QTest::newRow("loose") << QByteArray("Simulated labels\n\nlabel,b,a,end,start,session,coder,x\n "
                                             "green ,Ada,ben,0:20,0:10,LAB-NORTH,simulated-coder-1,1");
        QTest::newRow("milliseconds")
            << QByteArray("coder,session,a,b,start (ms),end "
                          "(ms),label\nsimulated-coder-1,lab-north,Ada,Ben,10000,20000,Green\nsimulated-"
                          "coder-1,lab-north,Ada,Ben,0,10000,\n");
    }

    void readsTablesAsPeopleSaveThem() {
        QFETCH(QByteArray, bytes);
        CodingStudy study;
        QCOMPARE(study.importFile(bytes).added, 1);
        QCOMPARE(study.importFile(bytes).known, 1);
        QCOMPARE(linesOf(study, "labels"), QStringList{"simulated-coder-1,lab-north,Ada,Ben,10,20,Green,"});
    }

    void readsItsOwnExport() {
        CodingStudy study;
        CodingStudy other;
        for (CodingStudy* each : {&study, &other}) {
            each->adjust("lab-north", [](Adjustments& changed) { changed.name = "=Zoë, \"<b>\""; });
            each->analyse();
        }
        study.importFile(
            "coder,session,a,b,start,end,label,comment\n@simulated,lab-north,Ada,Ben,0,10,=1+1,\"-"
            "two\nlines\"\n"
            "@simulated,lab-north,Ada,Ben,10,20,'quoted',\n@simulated,lab-north,Ada,Ben,20,30,=1");
        const QString table = tableOf(study, "labels");
        QVERIFY(table.contains(",'=1+1,") && table.contains(",'quoted',") && table.contains(",'=1,"));
        QCOMPARE(study.importFile(table.toUtf8()).known, 3);
        QCOMPARE(other.importFile(table.toUtf8()).added, 3);
        QCOMPARE(tableOf(other, "labels"), table);
        QVERIFY(other.codingData().codeNamed("=1+1") != nullptr);
    }

    void takesAnySpaceInALabelForASpace() {
        CodingStudy study;
        study.import("simulated,lab-north,Ada,Ben,0,10,\"none\u00A0of\nthese\"\n");
        QCOMPARE(study.codingData().labels["simulated"].begin()->second.code, coding::noneOfThese);
    }

    void saysWhatItReplaces() {
        CodingStudy study;
        study.import("simulated-coder-1,lab-north,Ada,Ben,0,10,Red\n");
        const coding::Intake intake = study.import("Simulated-Coder-1,lab-north,Ben,Ada,0.001,10.001,Blue\n");
        QCOMPARE(intake.replaced, 1);
        QVERIFY(intake.problems.at(0).what.text().contains("“Blue” replaces “Red”"));
        QCOMPARE(linesOf(study, "labels").size(), 1);
    }

    void refusesABadRowAndChangesNothing_data() {
        QTest::addColumn<QByteArray>("row");
        QTest::addColumn<QString>("words");
        QTest::newRow("session") << QByteArray("simulated,lab-west,Ada,Ben,0,10,Red")
                                 << "no session “lab-west”";
        QTest::newRow("person") << QByteArray("simulated,lab-north,Ada,Dan,0,10,Red") << "no one named “Dan”";
        QTest::newRow("alone") << QByteArray("simulated,lab-north,Ada,Ada,0,10,Red") << "both people";
        QTest::newRow("time") << QByteArray("simulated,lab-north,Ada,Ben,soon,10,Red") << "not a time";
        QTest::newRow("reversed") << QByteArray("simulated,lab-north,Ada,Ben,20,10,Red") << "no stretch";
        QTest::newRow("late") << QByteArray("simulated,lab-north,Ada,Ben,1000,2000,Red") << "lasts 60 s";
        QTest::newRow("nameless") << QByteArray(",lab-north,Ada,Ben,10,20,Red") << "no name";
        QTest::newRow("model") << QByteArray("model,lab-north,Ada,Ben,10,20,Red") << "cannot name a coder";
        QTest::newRow("contradiction") << QByteArray("simulated,lab-north,Ada,Ben,0,10,Red") << "Line 2";
    }

    void refusesABadRowAndChangesNothing() {
        QFETCH(QByteArray, row);
        QFETCH(QString, words);
        CodingStudy study;
        const QByteArray before = readFile(study.project->path());
        const auto problem =
            refusalOf([&] { study.import("simulated,lab-north,Ada,Ben,0,10,Other\n" + row); });
        QVERIFY(problem);
        QVERIFY2(problem->what.text().contains(words), qPrintable(problem->toString()));
        QCOMPARE(problem->file, study.path("labels.csv"));
        QCOMPARE(problem->line, 3);
        QVERIFY(!problem->remedy.isEmpty());
        QVERIFY(readFile(study.project->path()) == before);
    }

    void writesElanTiersThatDoNotOverlap() {
        CodingStudy study(CodingStudy::Media::Videos);
        study.adjust("lab-north", [](Adjustments& changed) { changed.start = 5s; });
        study.analyse();
        study.import("simulated,lab-north,Ada,Ben,0,10,<b>&\nsimulated,lab-north,Ada,Ben,5,15,Red\n");
        report::exportBundle(*study.project, study.path("out"), {{"elan"}});

        const QByteArray written = readFile(study.path("out/elan/lab-north/lab-north.eaf"));
        QStringList seen;
        QXmlStreamReader xml(written);
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"ANNOTATION_VALUE") {
                seen << xml.readElementText();
            }
            seen << xml.attributes().value("TIER_ID").toString()
                 << xml.attributes().value("TIME_ORIGIN").toString();
        }
        seen.removeAll(QString());
        QVERIFY(!xml.hasError());
        QVERIFY(seen.join('|').startsWith("5000|5000|5000|"));
        QVERIFY(seen.join('|').endsWith(
            "|Ada – Ben labels by simulated|<b>&|Ada – Ben labels by simulated 2|Red"));
        QVERIFY(!written.contains(study.path({}).toUtf8()));
    }
};

MURMR_TEST(LabelFilesTest)

} // namespace murmr::test

#include "label_files_test.moc"
