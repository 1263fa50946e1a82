#include "core/import/import.h"
#include "core/report/content/reports.h"
#include "core/report/exports/bundle.h"
#include "core/report/exports/dictionary.h"
#include "core/report/exports/tables.h"
#include "tests/core/report/studies.h"
#include "tests/support/files.h"
#include "tests/support/runner.h"

#include <QDirIterator>
#include <QProcess>

namespace murmr::report {

class ExportsTest : public QObject {
    Q_OBJECT

    /// With names that mean something in XML, RTTM and spreadsheets.
    static Recording awkward() {
        Recording recording = simulateSession({.duration = 2min}, 0).recording;
        recording.name = "Team <Zebra> & co";
        const QStringList names{"=Quentin", "Xenia Yarrow", "Zoë \"<b>\"", "王小明"};
        for (int person = 0; person < names.size(); ++person) {
            recording.participants[person].name = names[person];
        }
        return recording;
    }

    static BundleRequest withoutFigures(bool usesPseudonyms = false) {
        return {{"tables", "graphs", "elan", "rttm"}, usesPseudonyms};
    }

    /// The names and contents of all files below the folder.
    static QString everythingIn(const QString& folder) {
        QString all;
        for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            const QString file = files.next();
            all += QDir(folder).relativeFilePath(file) + '\n' + QString::fromUtf8(test::readFile(file));
        }
        return all;
    }

    static void compareSpeech(const QString& folder, const Recording& original, Time tolerance) {
        const Recording read = readSession(folder, {}, Job()).recording;
        QCOMPARE(read.participants.size(), original.participants.size());
        for (std::size_t person = 0; person < read.participants.size(); ++person) {
            QCOMPARE(read.participants[person].name, original.participants[person].name);
            QVERIFY(std::ranges::equal(
                read.participants[person].speech.value().segments,
                original.participants[person].speech.value().segments, [&](Interval a, Interval b) {
                    return std::max(abs(a.start - b.start), abs(a.end - b.end)) <= tolerance;
                }));
        }
    }

private Q_SLOTS:
    void explainsEveryColumnOfEveryTable() {
        test::AnalysedStudy study({simulateSession({.duration = 2min}, 0).recording});
        Settings everyFeature;
        everyFeature.set("features", "all");
        analyse(study.project(), everyFeature, AnalysisScope::Everything);
        QStringList unexplained;
        const auto check = [&](const QString& table, const QString& file) {
            for (const QString& column :
                 QString::fromUtf8(test::readFile(file)).section('\n', 0, 0).split(',')) {
                unexplained << (meaningOf(table, column) ? QString() : table + '.' + column);
            }
        };
        // With one session the slow tables are quick, and the other study has the labels.
        exportBundle(study.project(), study.path("out"), {.parts = {"tables"}, .hasSlowTables = true});
        exportBundle(test::codedStudy().project(), study.path("coded"), {{"tables"}});
        for (const QString& table : tableNames()) {
            const QString file = "/tables/" + table + ".csv";
            check(table, study.path((QFileInfo::exists(study.path("out" + file)) ? "out" : "coded") + file));
        }
        unexplained.removeAll(QString());
        QVERIFY2(unexplained.isEmpty(), qPrintable(unexplained.join(' ')));
        QVERIFY(test::readFile(study.path("out/tables/dictionary.csv")).contains("\nclocks,drift_ppm,ppm,"));
        QVERIFY(!meaningOf("edges", "colour"));
    }

    void networkxReadsTheGraphs() {
        test::AnalysedStudy study({awkward()});
        exportBundle(study.project(), study.path("out"), withoutFigures());
        QProcess python;
        python.start(qEnvironmentVariable("MURMR_PYTHON", "/usr/bin/python3"),
                     {QFINDTESTDATA("compare_graphs.py"), study.path("out")});
        QVERIFY(python.waitForFinished(120'000));
        QVERIFY2(python.exitCode() == 0, python.readAllStandardError().constData());
    }

    void theImporterReadsElanAndRttmBack() {
        test::AnalysedStudy study({awkward()});
        exportBundle(study.project(), study.path("out"), withoutFigures());
        compareSpeech(study.path("out/elan/Team _Zebra_ & co"), awkward(), 500us);

        const Recording simulated = simulateSession({}, 0).recording;
        exportBundle(test::codedStudy().project(), study.path("coded"), {{"elan", "rttm"}});
        compareSpeech(study.path("coded/elan/simulated-1"), simulated, 500us);
        const QString elan =
            QString::fromUtf8(test::readFile(study.path("coded/elan/simulated-1/simulated-1.eaf")));
        QVERIFY(elan.contains("A – B patterns") && elan.contains("labels by simulated-exact"));
        test::writeFile(study.path("again/speech.rttm"),
                        test::readFile(study.path("coded/rttm/simulated-1.rttm")));
        compareSpeech(study.path("again"), simulated, 0us);
    }

    void pseudonymsLeaveNoNameAndNothingHoldsAPath() {
        Recording recording = awkward();
        const QTemporaryDir media;
        recording.participants[0].media.push_back({media.filePath("Vanessa's camera.mp4"), 2min, true, true});
        recording.problems.push_back({"YARROW took the headset off.", {}, media.filePath("Xenia.csv")});
        for (Participant& participant : recording.participants) {
            participant.gaze.value().objects.push_back({"XeniaHead", IntervalSet({{20s, 110s}})});
        }
        test::AnalysedStudy study({recording});
        study.project().setNotes({{recording.name, {20s, 30s}, "xenia's idea, 然后王小明说"}});
        for (const bool usesPseudonyms : {false, true}) {
            const QString folder = study.path(usesPseudonyms ? "hidden" : "plain");
            exportBundle(study.project(), folder, withoutFigures(usesPseudonyms));
            const Source source(study.project(), usesPseudonyms);
            const QString all = everythingIn(folder) +
                                test::wordsOf(sessionReport(source, 0, {"For Quentin", "Zoë was late"})) +
                                test::wordsOf(studyReport(source, {}));
            for (const QString& name :
                 QStringList{"Quentin", "Xenia", "Yarrow", "Zoë", "王小明", "Zebra", "Vanessa"}) {
                QVERIFY2(all.contains(name, Qt::CaseInsensitive) != usesPseudonyms, qPrintable(name));
            }
            QVERIFY(!all.contains(QDir::tempPath() + '/'));
            const QString xenia = source.names().person("Xenia Yarrow");
            const QString note = xenia + "'s idea, 然后" + source.names().person("王小明") + "说";
            MURMR_SAYS(all, usesPseudonyms ? note : QString("RELATIVE_MEDIA_URL=\"../"));
            MURMR_SAYS(all, usesPseudonyms ? "“" + xenia + "Head”" : QString(",'=Quentin,"));
        }
    }

    void keepsEarlierWorkAndLeavesNothingHalfDone() {
        test::AnalysedStudy study({awkward()});
        test::writeFile(study.path("used/mine.eaf"), "mine");
        QVERIFY(
            test::refusalOf([&] { exportBundle(study.project(), study.path("used"), withoutFigures()); }));
        QCOMPARE(everythingIn(study.path("used")), "mine.eaf\nmine");
        std::stop_source stop;
        stop.request_stop();
        QVERIFY_THROWS_EXCEPTION(Cancelled, exportBundle(study.project(), study.path("new"), withoutFigures(),
                                                         Job(stop.get_token())));
        QCOMPARE(QDir(study.path({})).entryList({"new*"}), QStringList());
    }
};

MURMR_TEST(ExportsTest)

} // namespace murmr::report

#include "exports_test.moc"
