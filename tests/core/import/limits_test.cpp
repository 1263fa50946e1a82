#include "core/import/limits.h"
#include "tests/core/import/scratch_session.h"
#include "tests/core/import/xdf_bytes.h"
#include "tests/support/runner.h"

#include <QDir>
#include <QProcess>

namespace murmr::test {

class LimitsTest : public QObject {
    Q_OBJECT

    static QByteArray speech() { return "start,end\n1,2\n"; }

    static QByteArray wavHeader(quint32 rate, quint16 channels, quint32 size) {
        return "RIFF" + bytesOf(size) + "WAVEfmt " + bytesOf<quint32>(16) + bytesOf<quint16>(1) +
               bytesOf(channels) + bytesOf(rate) + bytesOf<quint32>(rate * channels) + bytesOf(channels) +
               bytesOf<quint16>(8) + "data" + bytesOf(size);
    }

    static QByteArray objectRows(int count) {
        return tableOf("object,x,y,z,radius", count,
                       [](qint64 row) { return QString("o%1,0,0,0,1").arg(row); });
    }

private Q_SLOTS:
    void refusesAFile_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("words");
        // The file is filled up to this size with zeros, which take no room on most disks.
        QTest::addColumn<qint64>("size");
        const auto add = [](const char* tag, const QString& name, const QByteArray& content,
                            const QString& words, qint64 size = 0) {
            QTest::newRow(tag) << name << content << words << std::max<qint64>(size, content.size());
        };
        add("table size", "A/pose.csv", "", "2048 MB", largestTable + 1);
        for (const char* name : {"a.rttm", "a.eaf", "a.TextGrid"}) {
            add(name, name, "", "128 MB", largestAnnotation + 1);
        }
        add("XDF size", "a.xdf", "XDF:", "512 MB", largestXdf + 1);
        add("JSON size", "session.json", "{", "4 MB", largestJson + 1);
        add("zeros", "A/speech.csv", speech(), "zero bytes", 2 * mostZeroBytes);
        add("lines", "A/speech.csv", speech() + QByteArray(mostLines, '\n'), "lines");
        add("columns", "A/pose.csv", QByteArray("x,").repeated(mostColumns + 1), "5000 columns");
        add("a row of vectors", "A/speech.csv",
            speech() + QByteArray(200, '\n') + QByteArray("(,),").repeated(250'000) + '\n', "500001 fields");
        add("quotes far apart", "A/speech.csv",
            speech() + "3,\"4\n" + QByteArray("5,6\n").repeated(400'000) + "7,8\"\n", "never closed");
        add("a quote in a comment", "A/speech.csv", speech() + "# a,\"b\n3,4\n", "never closed");
        add("a line of brackets", "a.TextGrid", QByteArray(1'000'000, '['), "no TextGrid");
        add("a billion intervals", "a.TextGrid",
            R"("ooTextFile" "TextGrid" 0 1 1 "IntervalTier" "A" 0 1 1000000000)", "ends early");
        add("seconds of a date", "A/speech.csv", "start,end\n2021-06-03T20:10:622759223372,1\n", "as a time");
        add("thirty years", "A/speech.csv", "start_s,end_s\n0,1000000000\n", "24 hours");
        add("two days", "A/pose.csv",
            tableOf("time_s,x,y,z", 3000, [](qint64 row) { return QString("%1,1,1,1").arg(60 * row); }),
            "24 hours");
        add("days of sound", "A/audio.wav", wavHeader(8000, 1, 0), "24 hours", 800 * mebibyte);
        add("gaze objects", "A/gaze.csv",
            tableOf("time,object", mostGazeObjects + 1,
                    [](qint64 row) { return QString("0.%1,o%1").arg(row); }),
            "100000 objects");
        add("speakers", "a.rttm",
            tableOf("", mostSpeakers + 1,
                    [](qint64 row) { return QString("SPEAKER g 1 0 1 <NA> <NA> s%1").arg(row); }),
            "1000 speakers");
        add("JSON nesting", "session.json", "{\"a\":" + QByteArray(100'000, '['), "nested");
        const QByteArray nest = QByteArray("<a>").repeated(deepestNesting);
        add("ELAN nesting", "a.eaf", "<ANNOTATION_DOCUMENT>" + nest, "100 levels");
        add("XDF nesting", "a.xdf", "XDF:" + xdfChunk(2, 1, "<info><name>" + nest), "100 levels");
        add("XML entities", "a.eaf",
            R"(<!DOCTYPE d [<!ENTITY a "0123456789"><!ENTITY b "&a;&a;&a;">]><ANNOTATION_DOCUMENT>&b;</ANNOTATION_DOCUMENT>)",
            "not a whole ELAN file");
        add("XDF samples", "a.xdf",
            "XDF:" + xdfPositions(1, "head", "Pos") + xdfChunk(3, 1, '\10' + bytesOf(quint64{1} << 60U)),
            "damaged");
    }

    void refusesAFile() {
        QFETCH(const QString, name);
        QFETCH(const QByteArray, content);
        QFETCH(const QString, words);
        QFETCH(const qint64, size);
        const ScratchSession session{{"B/speech.csv", speech()}, {name, content}};
        QVERIFY(QFile::resize(session.path(name), size));
        const Problem refusal = session.refusal();
        QVERIFY2(refusal.what.text().contains(words), qPrintable(refusal.toString()));
        QCOMPARE(refusal.file, session.path(name));
    }

    void passesOverSoundThatCannotBe() {
        for (const QByteArray& header :
             {wavHeader(1, 1, 5000), wavHeader(2'000'000'000, 1, 5000), wavHeader(8000, 100, 5000)}) {
            const ScratchSession session{{"A/speech.csv", speech()},
                                         {"A/audio.wav", header + QByteArray(5000, 'x')}};
            QCOMPARE(problemWith(session.read().problems, "past the limit").file,
                     session.path("A/audio.wav"));
        }
    }

    void countsAcrossFiles() {
        const ScratchSession objects{{"objects_1.csv", objectRows(3000)},
                                     {"objects_2.csv", objectRows(3000)}};
        QCOMPARE(objects.refusal().file, objects.path("objects_2.csv"));

        const ScratchSession sounds;
        for (int take = 100; take <= 200; ++take) {
            sounds.write(QString("A/take%1.wav").arg(take), wavHeader(8000, 1, 80) + QByteArray(80, 'x'));
        }
        QCOMPARE(sounds.refusal().file, sounds.path("A/take200.wav"));

        const ScratchSession tables;
        for (std::size_t take = 0; take < mostFilesInSession; ++take) {
            tables.write(QString("A/%1.csv").arg(take), {});
        }
        QVERIFY(tables.refusal().what.text().contains("recordings and folders"));
    }

    void refusesAProfileOfManyStreams() {
        ScratchSession session{{"A/speech.csv", speech()}};
        session.addProfile(Profile{.streams = std::vector<StreamProfile>(mostProfileStreams + 1)});
        QCOMPARE(session.refusal().file, session.options.profiles[0]);
    }

    void makesNoRotationOfWhatHasNoDirection() {
        ScratchSession session{
            {"A/pose.csv", "time,x,y,z,qx,qy,qz,qw\n0,1,1,1,0,0,0,1e-170\n1,1,1,1,0,0,1e200,0\n"}};
        QVERIFY(session.first().pose->rotations.empty());
        session.addProfile(QByteArray(
            R"({"streams": [{"kind": "pose", "face_forward": [0, 0, 0], "face_up": [0, 1, 0]}]})"));
        QVERIFY(session.refusal().what.text().contains("two different directions"));
    }

    void refusesDeepFolders() {
        const QString folder = 'A' + QString("/x").repeated(deepestFolder);
        const ScratchSession session{{folder + "/speech.csv", speech()}};
        QCOMPARE(session.refusal().file, session.path(folder));
    }

    void followsLinksButNotInCircles() {
        const ScratchSession session{{"A/speech.csv", speech()}};
        QVERIFY(QFile::link(session.path("A"), session.path("B")));
        QVERIFY(QFile::link(session.folder(), session.path("A/up")));
        QCOMPARE(namesIn(session.read()), (QStringList{"A", "B"}));

        QVERIFY(QDir().mkdir(session.path("C")) && QDir().mkdir(session.path("D")));
        for (const QChar name : QString("0123456789")) {
            QVERIFY(QFile::link(session.path("C"), session.path("D/") + name));
            QVERIFY(QFile::link(session.path("D"), session.path("C/") + name));
        }
        Problems problems;
        QCOMPARE(findSessions(session.study(), problems), QStringList{session.folder()});
        QVERIFY(session.refusal().what.text().contains("limit"));
    }

    void neverOpensPipesOrDevices() {
        ScratchSession session{{"A/speech.csv", speech()}};
        if (QProcess::execute("mkfifo", {session.path("A/pose.csv")}) != 0) {
            QSKIP("This system has no mkfifo");
        }
        QVERIFY(QFile::link("/dev/zero", session.path("A/audio.wav")));
        QVERIFY(!sessionFingerprint(session.folder(), Job()).isEmpty());
        const Problems problems = session.read().problems;
        for (const QString& path : {session.path("A/pose.csv"), session.path("A/audio.wav")}) {
            QCOMPARE(std::ranges::count(problems, path, &Problem::file), 1);
            session.options.profiles = QStringList{path};
            QCOMPARE(session.refusal().file, path);
        }
    }
};

MURMR_TEST(LimitsTest)

} // namespace murmr::test

#include "limits_test.moc"
