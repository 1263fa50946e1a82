#include "tests/core/import/scratch_session.h"
#include "tests/support/runner.h"

#include <random>

namespace murmr::test {

class TimesTest : public QObject {
    Q_OBJECT

    static QByteArray poseAt(const QString& column, const QStringList& stamps) {
        return tableOf(column + ";x;y;z", static_cast<int>(stamps.size()),
                       [&](qint64 row) { return stamps[row] + ";1;1;1"; });
    }

    static QStringList counting(qint64 first, qint64 step, int count) {
        QStringList stamps;
        for (int row = 0; row < count; ++row) {
            stamps << QString::number(first + row * step);
        }
        return stamps;
    }

private Q_SLOTS:
    void readsWithoutLoss_data() {
        QTest::addColumn<QString>("column");
        QTest::addColumn<QStringList>("stamps");
        QTest::addColumn<qint64>("micros");
        const auto add = [](const char* name, const QString& column, const QStringList& stamps,
                            qint64 micros) { QTest::newRow(name) << column << stamps << micros; };
        add("seconds", "time", {"0.0000016"}, 2);
        add("Unix seconds", "time", {"1754690230.077097"}, 1'754'690'230'077'097);
        add("seconds since year 1", "time", {"63605666918.9250396"}, 63'605'666'918'925'040);
        add("ms", "time_ms", {"1500.25"}, 1'500'250);
        add("µs", "time (µs)", {"148502622"}, 148'502'622);
        add("ns", "timestamp [ns]", {"1754690230077095946"}, 1'754'690'230'077'096);
        add("ticks", "time_ticks", {"636056669189250396"}, 63'605'666'918'925'040);
        add("Unix ms by their size", "time", counting(1'662'646'404'466, 33, 5), 1'662'646'404'466'000);
        add("Unix ns by their size", "time", counting(1'754'690'230'077'095'946, 5'000'000, 5),
            1'754'690'230'077'096);
        add("ticks by their size", "time", counting(636'056'669'189'250'396, 156'245, 5),
            63'605'666'918'925'040);
        add("spreadsheet dates", "time", {"44350.84030092593", "44350.8403125"}, 1'622'751'002'000'000);
        add("ISO", "time", {"2021-06-03T20:10:02.1234567Z"}, 1'622'751'002'123'457);
        add("ISO with an offset", "time", {"2021-06-03T22:10:02.5+02:00"}, 1'622'751'002'500'000);
        add("ISO with a short offset", "time", {"2021-06-03 15:10:02-0500"}, 1'622'751'002'000'000);
        add("German date", "time", {"03.06.2021 20:10:02,25"}, 1'622'751'002'250'000);
        add("named month", "time", {"3 Jun 2021 20:10:02"}, 1'622'751'002'000'000);
        add("month first by its values", "time", {"6/13/2021 8:10:02 PM"}, 1'623'615'002'000'000);
        add("day first by its values", "time", {"13/6/2021 12:00:00 AM"}, 1'623'542'400'000'000);
        add("minutes", "time", {"75:02.125"}, 4'502'125'000);
        add("hours", "time", {"01:00:02.000001"}, 3'602'000'001);
        add("ms after a colon", "time", {"2021-06-03 20:10:02:250"}, 1'622'751'002'250'000);
        add("a comma after one digit", "time", {"1:2,5"}, 62'500'000);
        add("pandas", "time", {"1 days 00:00:02.500000"}, 86'402'500'000);
    }

    void readsWithoutLoss() {
        QFETCH(QString, column);
        QFETCH(QStringList, stamps);
        QFETCH(qint64, micros);
        QCOMPARE((ScratchSession{{"A/pose.csv", poseAt(column, stamps)}}.first().pose->times.front().count()),
                 micros);
    }

    void refusesAStampThatIsNotWhole() {
        for (const char* stamp : {"2021-06-03 20:10:", "6/13/2021 8:10: PM", "2021-06-03 20:", "20:10:",
                                  "2021-06-03 20:10:123456789012", "2021-02-30 20:10:02", "00:10:02:24"}) {
            const Problem refusal = ScratchSession{{"A/pose.csv", poseAt("time", {stamp})}}.refusal();
            QVERIFY2(refusal.what.text().contains("cannot be read as a time") && refusal.line == 2, stamp);
        }
    }

    void leavesOutALastStampThatIsCutOff() {
        for (const QString pattern : {"2021-06-03T20:%1:%2.250Z", "6/13/2021 8:%1:%2 PM", "00:%1:%2"}) {
            const auto turn = [&](qint64 row) -> QString {
                return pattern.arg(10 + row).arg(10) + ',' + pattern.arg(10 + row).arg(25);
            };
            const QByteArray whole = tableOf("start,end", 12, turn);
            const QByteArray last = turn(12).toUtf8();
            for (qsizetype length = last.indexOf(',') + 2; length <= last.size(); ++length) {
                const Recording recording =
                    ScratchSession{{"A/speech.csv", whole + last.first(length)}}.read();
                const bool isCut = length < last.size();
                QCOMPARE(recording.participants[0].speech->segments.length(), Time(isCut ? 180s : 195s));
                QCOMPARE(problemWith(recording.problems, "cut off").line, isCut ? 14 : 0);
            }
        }
    }

    void readsTheSecondsOfAnElanExport() {
        const ScratchSession session{
            {"A/speech.txt", "Begin Time - ss.msec\tEnd Time - ss.msec\tA\n1.5\t4.0\thi\n"}};
        QCOMPARE(session.first().speech->segments.intervals(), (Spans{{1500ms, 4s}}));
    }

    void runsOnPastMidnight() {
        const ScratchSession session{{"A/pose.csv", poseAt("time", {"23:59:59.5", "00:00:00.5"})}};
        QCOMPARE(session.first().pose->times, (std::vector<Time>{24h - 500ms, 24h + 500ms}));
    }

    void asksForAnUnclearUnit_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("a minute in ms") << "A/pose.csv" << poseAt("time", counting(0, 14, 4300));
        QTest::newRow("a minute in ms at 1 kHz") << "A/pose.csv" << poseAt("time", counting(0, 1, 60'000));
        QTest::newRow("1 Hz in ms") << "A/pose.csv" << poseAt("time", counting(0, 1000, 60));
        QTest::newRow("uptime in ns")
            << "A/pose.csv" << poseAt("time", counting(1'600'000'000'000, 13'888'889, 100));
        QTest::newRow("seconds called ms")
            << "A/pose.csv"
            << tableOf("time_ms,x,y,z", 90, [](qint64 row) { return QString("1.%1,1,1,1").arg(10 + row); });
        QTest::newRow("speech in ms")
            << "A/speech.csv" << QByteArray("start,end\n15000,18500\n30000,31000\n");
        QTest::newRow("gaze in ms") << "A/gaze.csv"
                                    << QByteArray("start,end,object\n20000,20250,a\n31000,31300,b\n");
        for (const QString start : {"%1.5", "2021-06-03 20:10:%1"}) {
            QTest::addRow("durations in ms after %s", qPrintable(start))
                << "A/gaze.csv" << tableOf("start,duration,object", 40, [&](qint64 row) -> QString {
                       return start.arg(10 + row) + ",250,a";
                   });
        }
    }

    void asksForAnUnclearUnit() {
        QFETCH(QString, file);
        QFETCH(QByteArray, bytes);
        const ScratchSession session{{file, bytes}};
        const auto question = session.question<UnmappedTable>();
        QVERIFY(question && question->problem().what.text().contains("unit of the times"));
        QCOMPARE(question->file(), session.path(file));
    }

    void takesALongSessionInSeconds() {
        const ScratchSession session{{"A/pose.csv", poseAt("time", counting(0, 1, 6 * 3600))},
                                     {"A/speech.csv", tableOf("start,end", 300, [](qint64 row) {
                                          return QString("%1,%2").arg(row * 70).arg(row * 70 + 60);
                                      })}};
        QCOMPARE(session.first().pose->times.back(), Time(6h - 1s));
        QCOMPARE(session.first().speech->segments.length(), Time(5h));
    }

    void asksForAnUnclearUnitOfLength() {
        const QByteArray walk = tableOf(
            "time,x,y,z", 50, [](qint64 row) { return QString("%1,%2,162,40").arg(row).arg(row * 5); });
        QVERIFY(
            (ScratchSession{{"A/pose.csv", walk}}.question<UnmappedTable>()->problem().what.text().contains(
                "positions")));
    }

    void asksForTheDayOrder() {
        const ScratchSession overMidnight{
            {"A/pose.csv", poseAt("time", {"6/6/2021 23:59:59", "6/7/2021 00:00:00"})}};
        QCOMPARE(overMidnight.question<UnmappedTable>()->problem().line, 3);
        ScratchSession session{{"A/pose.csv", poseAt("time", {"6/3/2021 8:10:02 PM"})}};
        QCOMPARE(session.question<UnmappedTable>()->problem().line, 2);
        session.addProfile(R"({"day_order": "month_first",
            "streams": [{"kind": "pose", "columns": {"time": "time", "position": "*"}}]})");
        QCOMPARE(session.first().pose->times.front(), Time(1'622'751'002s));
    }

    void spreadsGazeOverAStampThatLastsASecond() {
        const QByteArray rows = tableOf("time,object", 13, [](qint64 row) {
            return QString("6/13/2021 8:10:0%1 PM,%2").arg(row / 4).arg(row < 6 ? "a" : "b");
        });
        const GazeStream gaze = *ScratchSession{{"A/gaze.csv", rows}}.first().gaze;
        QCOMPARE(gaze.objects.at(0).spans.length(), Time(1500ms));
        QCOMPARE(gaze.objects.at(1).spans.length(), Time(1500ms));
    }

    void refusesStampsThatASpreadsheetRounded() {
        const Problem refusal =
            ScratchSession{{"A/pose.csv", poseAt("time", QStringList(100, "1.66265E+12"))}}.refusal();
        QVERIFY(refusal.what.text().contains("same time"));
    }

    void refusesAClockThatRestarts() {
        for (const qint64 start : {0, 5000}) {
            const Problem refusal =
                ScratchSession{{"A/pose.csv", poseAt("time", counting(start, 1, 100) + counting(0, 1, 90))}}
                    .refusal();
            QVERIFY(refusal.what.text().contains("restarts"));
            QCOMPARE(refusal.line, 102);
        }
        const QByteArray turns = tableOf("start,end", 40, [](qint64 row) {
            return QString("%1,%2").arg(row % 20 * 5).arg(row % 20 * 5 + 2);
        });
        QCOMPARE((ScratchSession{{"A/speech.csv", turns}}.refusal().line), 22);
    }

    void takesOtherDisorderForNoRestart() {
        const QStringList clean = counting(100, 1, 200);
        QStringList shuffled = clean;
        std::shuffle(shuffled.begin(), shuffled.end(), std::mt19937(1));
        const QStringList halvesSwapped = clean.mid(100) + clean.first(100);
        const QStringList grouped = clean.first(50) + clean.mid(100, 50) + clean.mid(50, 50) + clean.mid(150);
        const QStringList glitch = clean.first(100) + QStringList{"0", "9999"} + clean.mid(100);
        for (const QStringList& stamps : {shuffled, halvesSwapped, grouped, glitch}) {
            const Recording recording = ScratchSession{{"A/pose.csv", poseAt("time", stamps)}}.read();
            QCOMPARE(std::ssize(recording.participants[0].pose->times), stamps.size());
            QVERIFY(std::ranges::is_sorted(recording.participants[0].pose->times));
            QVERIFY(problemWith(recording.problems, "sorted in").line > 0);
        }
    }
};

MURMR_TEST(TimesTest)

} // namespace murmr::test

#include "times_test.moc"
