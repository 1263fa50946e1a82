#include "core/report/content/source.h"
#include "tests/core/report/studies.h"
#include "tests/support/runner.h"

#include <set>

namespace murmr::report {

class PseudonymsTest : public QObject {
    Q_OBJECT

    using Row = std::map<QString, QString>;

    /// A plain row as it should read under pseudonyms, with its pair in their order.
    static Row disguised(Row row, const Pseudonyms& names) {
        for (auto& [column, text] : row) {
            if (QStringList{"participant", "a", "b", "source", "target"}.contains(column)) {
                text = names.person(text);
            } else if (column == "session" || column == "coder") {
                text = names.inText(text);
            }
        }
        if (row.contains("a") && row["b"] < row["a"]) {
            std::swap(row["a"], row["b"]);
        }
        if (row.contains("source") && QStringList{"attention", "proximity"}.contains(row["channel"]) &&
            row["target"] < row["source"]) {
            std::swap(row["source"], row["target"]);
        }
        return row;
    }

private Q_SLOTS:
    void keepEveryNumberWithItsPerson_data() {
        QTest::addColumn<QString>("table");
        for (const char* table : {"sessions", "speech", "edges", "metrics", "centrality", "windows", "sample",
                                  "labels", "confusion", "screening", "association", "rules"}) {
            QTest::newRow(table) << table;
        }
    }

    void keepEveryNumberWithItsPerson() {
        QFETCH(QString, table);
        const Pseudonyms names(test::codedStudy().project());
        std::multiset<Row> expected;
        for (const Row& row : test::codedStudy().table(table)) {
            expected.insert(disguised(row, names));
        }
        const std::vector<Row> rows = test::codedStudy().table(table, names);
        QVERIFY(!rows.empty());
        QVERIFY(std::multiset(rows.begin(), rows.end()) == expected);
    }

    void findNamesInsideOtherWords() {
        Recording recording = simulateSession({.people = 2, .duration = 1min}, 0).recording;
        recording.participants[0].name = "AdaMcLeod";
        recording.participants[1].name = "ben.okoro";
        test::AnalysedStudy study({recording});
        const Pseudonyms names(study.project());
        const QString ada = names.person("AdaMcLeod");
        const QString ben = names.person("ben.okoro");
        QCOMPARE(names.inText("Ada took VRBenHead to Canada"), ada + " took VR" + ben + "Head to Canada");
        QCOMPARE(names.file("ben.okoro"), "*.");
        QCOMPARE(names.file("ben.okoro.wav"), "*.wav");
    }

    void withholdWhatRemarksQuote() {
        Recording recording = simulateSession({.people = 2, .duration = 1min}, 0).recording;
        recording.problems = {
            {"“Ada “Lee” Okoro.csv” was read."}, {"Die Spur „Ada Okoro“ fehlt."}, {"Falta «Ada Okoro»."}};
        test::AnalysedStudy study({recording});
        const Source source(study.project(), true);
        const QStringList expected{"Die Spur „[…]“ fehlt.", "Falta «[…]».", "“[…]” was read."};
        QCOMPARE(source.problemsOf(0), expected);
        QStringList exported;
        for (const Row& row : study.table("problems", source.names())) {
            exported << row.at("problem");
        }
        QCOMPARE(exported, expected);
    }

    void tellNothingOfTheOrderOfNames() {
        std::vector<Recording> recordings(12);
        for (int index = 0; index < 12; ++index) {
            recordings[index] =
                simulateSession({.people = index == 0 ? 12 : 2, .duration = 1min}, index).recording;
        }
        // Names that look like stand-ins are replaced once only.
        for (int number = 1; Participant & person : recordings[0].participants) {
            person.name = QString("P%1").arg(number++, 2, 10, QChar('0'));
        }
        std::set<QStringList> assignments;
        for (int project = 0; project < 2; ++project) {
            test::AnalysedStudy study(recordings);
            const Source source(study.project(), true);
            QStringList standIns;
            for (const Participant& person : recordings[0].participants) {
                standIns << source.names().person(person.name);
                QCOMPARE(Pseudonyms(study.project()).person(person.name), standIns.back());
            }
            assignments.insert(standIns);
            standIns.sort();
            QCOMPARE(source.run().sessions[source.indexOf("simulated-1")].people, standIns);
            for (const char* table : {"speech", "centrality"}) {
                std::vector<Row> rows = study.table(table, source.names());
                std::erase_if(rows, [](Row& row) {
                    return row.contains("scope") &&
                           (row["scope"] != "session" || row["channel"] != "conversation");
                });
                QVERIFY(std::ranges::is_sorted(rows, {}, [](const Row& row) {
                    return std::pair(row.at("session"), row.at("participant"));
                }));
            }
        }
        QCOMPARE(assignments.size(), 2);
    }
};

MURMR_TEST(PseudonymsTest)

} // namespace murmr::report

#include "pseudonyms_test.moc"
