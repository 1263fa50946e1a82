#include "tests/core/import/scratch_session.h"
#include "tests/support/runner.h"

#include <QStringEncoder>

namespace murmr::test {

/// Tables as people, spreadsheets and loggers save them.
class SpellingsTest : public QObject {
    Q_OBJECT

    static PoseStream poseOf(const QByteArray& bytes) {
        return *ScratchSession{{"A/pose.csv", bytes}}.first().pose;
    }

private Q_SLOTS:
    void readsAsTheCleanFile_data() {
        QTest::addColumn<QByteArray>("bytes");
        const QString clean = "time,x,y,z\n12.5,0.31,1.62,-0.4\n13.25,0.5,1.5,2.75\n";
        const auto add = [](const char* name, const QString& text) { QTest::newRow(name) << text.toUtf8(); };
        const auto with = [&](const QString& before, const QString& after) {
            return QString(clean).replace(before, after);
        };
        add("clean", clean);
        add("semicolons", with(",", ";"));
        add("decimal commas", with(",", ";").replace('.', ','));
        add("tabs", with(",", "\t"));
        add("tabs and decimal commas", with(",", "\t").replace('.', ','));
        add("German Unity", with(".", ","));
        add("quoted decimal commas",
            "time,x,y,z\n\"12,5\",\"0,31\",\"1,62\",\"-0,4\"\n\"13,25\",\"0,5\",\"1,5\",\"2,75\"\n");
        add("CRLF", with("\n", "\r\n"));
        add("CR", with("\n", "\r"));
        add("no last line end", clean.chopped(1));
        add("byte-order mark", QChar(QChar::ByteOrderMark) + clean);
        add("title", "Head poses, group 1, second take, final, checked\n\n" + clean);
        add("preamble", "Exported,2024-01-31\nBy,Unity\n" + clean);
        add("separator line", "sep=;\n" + with(",", ";"));
        add("empty rows", with("\n", "\n\n,,,\n  \n"));
        add("capitals", clean.toUpper());
        add("spaces", with(",", " , "));
        add("empty last column", with("\n", ",\n"));
        add("other order and more columns", "z,note,y,x,time\n-0.4,a,1.62,0.31,12.5\n2.75,,1.5,0.5,13.25\n");
        add("units in the header", "Time (ms),X [cm],y_cm,zCm\n12500,31,162,-40\n13250,50,150,275\n");
        add("spaces", with(",", " "));
        add("a unit after the last axis", "time,x,y,z (cm)\n12.5,31,162,-40\n13.25,50,150,275\n");
        add("full-width brackets", "time（ms）,x,y,z\n12500,0.31,1.62,-0.4\n13250,0.5,1.5,2.75\n");
        add("row of units", "time,x,y,z\nms,mm,mm,mm\n12500,310,1620,-400\n13250,500,1500,2750\n");
        add("header again", with("13.25", "time,x,y,z\n13.25"));
        add("comments and totals", "# v2\n" + with("13.25", "# paused\n13.25") + "Total,0.81,3.12,2.35\n");
        add("typographic minus", with("-", "−"));
        add("exponents", with("12.5", "1.25E+01"));
        add("unsorted", "time,x,y,z\n13.25,0.5,1.5,2.75\n12.5,0.31,1.62,-0.4\n");
        add("bare vectors", "time,position\n12.5,(0.31, 1.62, -0.4)\n13.25,(0.5, 1.5, 2.75)\n");
        add("quoted vectors", "time,position\n12.5,\"(0.31, 1.62, -0.4)\"\n13.25,\"(0.5, 1.5, 2.75)\"\n");
        add("German vectors", "time;position\n12,5;(0,31, 1,62, -0,4)\n13,25;(0,5, 1,5, 2,75)\n");
        QTest::newRow("zero bytes at the end") << clean.toUtf8() + QByteArray(5000, '\0');
        for (const auto encoding : {QStringEncoder::Utf16LE, QStringEncoder::Utf16BE}) {
            QTest::newRow(QStringEncoder::nameForEncoding(encoding))
                << QByteArray(QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(clean));
        }
    }

    void readsAsTheCleanFile() {
        QFETCH(QByteArray, bytes);
        const PoseStream pose = poseOf(bytes);
        QCOMPARE(pose.times, (std::vector<Time>{12500ms, 13250ms}));
        QVERIFY(isNear(pose.positions[0], {0.31, 1.62, -0.4}, 1e-12));
        QVERIFY(isNear(pose.positions[1], {0.5, 1.5, 2.75}, 1e-12));
    }

    void countsLinesAcrossBlocksOfAnyLineEnd() {
        const QByteArray rows =
            tableOf("start,end", 9000, [](qint64 row) { return QString("%1,%1.5").arg(row); });
        QCOMPARE((ScratchSession{{"A/speech.csv", QByteArray(rows).replace("\n", "\r\n") + "x,y1\r\n"}}
                      .refusal()
                      .line),
                 9002);
    }

    void refusesWithTheLineAndTheCause_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("cause");
        const auto add = [](const char* name, const QByteArray& bytes, int line, const QString& cause) {
            QTest::newRow(name) << bytes << line << cause;
        };
        add("uneven decimal commas", "time,x,y,z\n12,5,0,31,1,62,0,4\n13,0,5,1,5,2,75\n", 3,
            "decimal commas");
        add("whole numbers among decimal commas", "time,x,y,z\n12,5,0,31,1,62,0,4\n13,1,2,3\n", 3,
            "decimal commas");
        add("a decimal comma before a vector", "time,position\n12,5,(0.3, 1.6, 0.4)\n", 2, "decimal commas");
        add("aligned by spaces", "time x y z\n1  1 1 1\n", 2, "5 fields");
        add("a word", "time,x,y,z\n1,1,1,1\n\n2,1,abc,1\n", 4, "“abc” in the column “y”");
        add("a word in an unended line", "time,x,y,z\n1,1,1,1\n2,1,1,abc", 3, "“abc”");
        add("thousands or a fraction", "time,x,y,z\n0.5,1,1,1\n\"1,234\",1,1,1\n", 3, "thousands");
        add("a missing column", "Poses\ntime,x,y\n1,2,3\n", 2, "lacks the columns: z");
        add("no header", "1,2,3,4\n", 1, "no header");
        add("twin columns", "time,x,y,z,x\n1,2,3,4,5\n", 1, "Several columns");
        add("an open quote", "time,x,y,z\n1,2,3,4\n2,\"3,4,5\n3,4,5,6\n", 3, "never closed");
        add("a long line", "time,x,y,z\n1,2,3,4\n" + QByteArray(2 << 20, '1'), 3, "limit of 1 MB");
    }

    void refusesWithTheLineAndTheCause() {
        QFETCH(QByteArray, bytes);
        QFETCH(int, line);
        QFETCH(QString, cause);
        const ScratchSession session{{"A/pose.csv", bytes}};
        const Problem refusal = session.refusal();
        QVERIFY2(refusal.toString().contains(cause), qPrintable(refusal.toString()));
        QCOMPARE(refusal.file, session.path("A/pose.csv"));
        QCOMPARE(refusal.line, line);
        QVERIFY(!refusal.remedy.isEmpty());
    }

    void readsThousandsWhereTheyAreClear() {
        QCOMPARE(poseOf("time,x,y,z\n\"1,234.5\",1,1,1\n").times.front(), Time(1'234'500ms));
        QCOMPARE(poseOf("time;x;y;z\n1.234,5;1,5;1;1\n").times.front(), Time(1'234'500ms));
        QCOMPARE(poseOf("time;x;y;z\n1,234;1;1;1\n").times.front(), Time(1234ms));
    }

    void takesMissingValuesAsLostTracking() {
        for (const char* lost :
             {"NaN,1,1,1", "Infinity,1,1,1", "-∞,1,1,1", "Infinito,1,1,1", ",1,1,1", "n/a,1,1,1",
              "#DIV/0!,1,1,1", "3.402823E+38,1,1,1", "5,5,5,0", "5,5,5,False", "0,0,0,1"}) {
            const QByteArray row(lost);
            const Recording recording =
                ScratchSession{{"A/pose.csv",
                                "time,x,y,z,valid\n0,1,1,1,1\n1," + row + "\n2," + row + "\n3,2,2,2,True\n"}}
                    .read();
            QCOMPARE(recording.participants[0].pose->times, (std::vector<Time>{0s, 3s}));
            QCOMPARE(recording.problems.size(), 1U);
            QCOMPARE(problemWith(recording.problems, "gaps: 2").line, 3);
        }
    }

    void keepsOneSampleAtTheOrigin() {
        QCOMPARE(poseOf("time,x,y,z\n0,0,0,0\n0,0,0,0\n1,1,0,0\n").times.size(), 2U);
    }

    void keepsWhatIsBeforeACut() {
        const QByteArray whole =
            tableOf("time,x,y,z", 20, [](qint64 row) { return QString("%1.00,1.25,1.50,-12.75").arg(row); });
        const QByteArray last = "20.00,1.25,1.50,-12.75";
        for (qsizetype length = 1; length < last.size(); ++length) {
            const Recording recording = ScratchSession{{"A/pose.csv", whole + last.first(length)}}.read();
            QCOMPARE(recording.participants[0].pose->times.back(), Time(19s));
            QCOMPARE(recording.problems.at(0).line, 22);
        }
        QCOMPARE(poseOf(whole + last).times.back(), Time(20s));
    }

    void losesNoRowToAQuotationInATranscript() {
        const ScratchSession session{
            {"A/speech.tsv", "start\tend\ttext\n1\t2\t\"Go,\" he said.\n3\t4\tok\n5\t6\tor \"stop\"\n"}};
        QCOMPARE(session.first().speech->segments.length(), Time(3s));
        session.write("A/speech.tsv", "start\tend\ttext\n1\t2\t\"Go\n3\t4\tand\n5\t6\tstop.\"\n");
        QVERIFY(session.refusal().what.text().contains("quotation mark"));
        QCOMPARE(session.refusal().line, 2);
    }

    void takesNoRowThatIsLabelledSilentForSpeech() {
        const auto labelled = [](const char* pause) {
            return tableOf("tmin,text,tmax", 10, [=](qint64 row) {
                return QString("%1,%2,%3").arg(row).arg(row % 2 == 0 ? pause : "a pause").arg(row + 1);
            });
        };
        const ScratchSession session{{"A/speech.csv", labelled("Silent")}};
        QCOMPARE(session.first().speech->segments.length(), Time(5s));
        session.write("A/speech.csv", labelled("0"));
        QCOMPARE(problemWith(session.read().problems, "no gap").file, session.path("A/speech.csv"));
    }

    void takesANumberedObjectWithAndWithoutADecimalAsOne() {
        const ScratchSession session{{"A/gaze.csv", "start,end,object\n0,1,7\n1,2,7.0\n2,3,7.5\n"}};
        QCOMPARE(session.first().gaze->objects.at(0).spans.intervals(), (Spans{{0s, 2s}}));
    }

    void keepsNamesAsText() {
        const ScratchSession session{
            {"Zoë \"Z\" =<b>/gaze.csv", "start,end,object\n0,1,\"=Büro, \"\"<b>\"\" %1\"\n"}};
        QCOMPARE(session.first().name, "Zoë \"Z\" =<b>");
        QCOMPARE(session.first().gaze->objects.at(0).object, "=Büro, \"<b>\" %1");
    }

    void refusesANameThatDoesNotDecode() {
        const Problem refusal = ScratchSession{{"A/gaze.csv", "start,end,object\n0,1,B\xFCro\n"}}.refusal();
        QCOMPARE(refusal.line, 2);
        QVERIFY(refusal.remedy.text().contains("UTF-8"));
        QVERIFY((ScratchSession{{"A/speech.csv", "start,end,text\n0,1,B\xFCro\n"}}.first().speech));
    }
};

MURMR_TEST(SpellingsTest)

} // namespace murmr::test

#include "spellings_test.moc"
