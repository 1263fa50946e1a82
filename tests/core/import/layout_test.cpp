#include "tests/core/import/scratch_session.h"
#include "tests/support/runner.h"

#include <QDataStream>
#include <QDir>

namespace murmr::test {

class LayoutTest : public QObject {
    Q_OBJECT

    static QByteArray speech() { return "start,end\n1,2\n"; }

    static QByteArray tracker(int first) {
        return tableOf("time,pos_x,pos_y,pos_z,rot_x,rot_y,rot_z", 10,
                       [&](qint64 row) { return QString("%1,1,1,%2,0,90,0").arg(first + row).arg(first); });
    }

    /// One second of silence.
    static QByteArray wav() {
        QByteArray bytes;
        QDataStream(&bytes, QIODevice::WriteOnly)
            << 0x52494646U << 0xA43E0000U << 0x57415645U << 0x666D7420U << 0x10000000U << 0x01000100U
            << 0x401F0000U << 0x803E0000U << 0x02001000U << 0x64617461U << 0x803E0000U;
        return bytes + QByteArray(16'000, '\0');
    }

private Q_SLOTS:
    void findsSessions_data() {
        QTest::addColumn<QStringList>("files");
        QTest::addColumn<QStringList>("sessions");
        const auto add = [](const char* name, const QString& files, const QString& sessions) {
            QTest::newRow(name) << files.split(' ') << sessions.split(' ');
        };
        add("session", "A/speech.csv B/gaze.csv", ".");
        add("study", "g2/A/speech.csv g1/A/pose.csv g1/B/pose.csv README.md docs/ratings.csv", "g1 g2");
        add("a session named like a container",
            "g1/A/pose.csv g1/B/pose.csv speech/A/speech.csv speech/B/speech.csv", "g1 speech");
        add("study of RTTM", "g1/a.rttm g2/b.rttm", "g1 g2");
        add("study of sound files", "g1/Ann.wav g1/Ben.wav g2/mic1.wav g2/mic2.wav g2/ratings.csv", "g1 g2");
        add("session of sound files", "Ann.wav Ben.wav", ".");
        add("sound and video each", "A/mic.wav A/screen.mp4 B/take1.wav B/take2.mp4", ".");
        add("takes of video",
            "A/20240131-1200.mp4 A/20240131-1230.mp4 B/20240131-1201.mp4 B/20240131-1231.mp4", ".");
        add("vendors' logs", "A/EyeGazeLog_N.csv A/HeadPositionLog_N.csv B/07_Reading.csv B/09_Search.csv",
            ".");
        add("UXF", "P1/S001/trackers/camera_T001.csv P2/S001/trackers/camera_T001.csv", ".");
        add("Aria", "A/mps/slam/closed_loop.csv A/mps/eye_gaze/general.csv B/slam/closed_loop.csv", ".");
        add("by stream", "audio/A/a.wav logs/A/x.csv logs/B/y.csv", ".");
        add("inside data", "data/g1/A/pose.csv data/g2/audio/Ann.wav data/g2/audio/Ben.wav",
            "data/g1 data/g2");
        add("one person", "g1/A/log.csv", "g1");
        add("by condition", "vr/g2/A/pose.csv vr/g2/B/pose.csv ar/g1/A/pose.csv ar/g1/B/pose.csv",
            "ar/g1 vr/g2");
        add("said by session.json", "session.json A/x/log.csv B/y/log.csv", ".");
    }

    void findsSessions() {
        QFETCH(QStringList, files);
        QFETCH(QStringList, sessions);
        const ScratchSession root;
        for (const QString& file : files) {
            root.write(file, "");
        }
        for (QString& session : sessions) {
            session = QDir::cleanPath(root.path(session));
        }
        Problems problems;
        QCOMPARE(findSessions(root.folder(), problems), sessions);
    }

    void refusesAFolderWithoutSessions() {
        const ScratchSession empty{{"notes.pdf", ""}};
        Problems problems;
        QVERIFY(refusalOf([&] { findSessions(empty.folder(), problems); })
                    ->what.text()
                    .contains("no recordings"));
        QVERIFY(refusalOf([&] { findSessions(empty.path("nowhere"), problems); })
                    ->what.text()
                    .contains("no such folder"));
    }

    void passesOverOtherFiles() {
        const ScratchSession session{{"A/speech.csv", speech()},
                                     {"A/.DS_Store", "x"},
                                     {"A/._speech.csv", "x"},
                                     {"A/Thumbs.db", "x"},
                                     {"A/left_hand.csv", tracker(0)},
                                     {"A/breaks.csv", "start,end\n5,6\n8,9\n"},
                                     {"A/notes.txt", "Came late, \"sorry\n"},
                                     {"questionnaire.csv", "participant,age,score\nA,31,4.5\nB,28,3\n"},
                                     {"photos/room.jpg", "x"}};
        const Recording recording = session.read();
        QCOMPARE(namesIn(recording), QStringList{"A"});
        QCOMPARE(recording.participants[0].speech->segments.intervals(), (Spans{{1s, 2s}}));
        QVERIFY(!recording.participants[0].pose);
        QCOMPARE(recording.problems.size(), 5U);
        QVERIFY(std::ranges::all_of(recording.problems, [](const Problem& problem) {
            return problem.what.text().contains("passed over");
        }));
    }

    void takesOneToTwentyPeople() {
        const ScratchSession session;
        for (int person = 1; person <= mostParticipants; ++person) {
            session.write(QString("P%1/speech.csv").arg(person), speech());
            QCOMPARE(std::ssize(session.read().participants), person);
        }
        session.write("Q/speech.csv", speech());
        QVERIFY(session.refusal().what.text().contains("limit of 20"));
    }

    void takesNoPartsForPeople() {
        const ScratchSession parts{
            {"A/pose_part1.csv", tracker(0)}, {"A/pose_part2.csv", tracker(20)}, {"B/speech.csv", speech()}};
        const ScratchSession many{{"B/speech.csv", speech()}};
        for (int part = 0; part <= mostParticipants; ++part) {
            many.write(QString("A/pose_%1.csv").arg(part), tracker(20 * part));
        }
        Problems problems;
        QCOMPARE(findSessions(parts.folder(), problems), QStringList{parts.folder()});
        QCOMPARE(findSessions(many.folder(), problems), QStringList{many.folder()});
    }

    void joinsSeveralFilesOfOneKind() {
        const ScratchSession session{{"A/S001/trackers/camera_movement_T002.csv", tracker(20)},
                                     {"A/S001/trackers/camera_movement_T001.csv", tracker(0)},
                                     {"A/S001/trackers/cube_movement_T001.csv", tracker(1)},
                                     {"A/speech_1.csv", speech()},
                                     {"A/speech_1 (copy).csv", speech()},
                                     {"A/speech_2.csv", "start,end\n2,5\n"}};
        const Participant person = session.first();
        QCOMPARE(person.pose->times.size(), 20U);
        QCOMPARE(person.pose->rotations.size(), 20U);
        QCOMPARE(person.pose->positions[5][2], 0);
        QCOMPARE(person.pose->positions[10][2], 20);
        QCOMPARE(person.speech->segments.intervals(), (Spans{{1s, 5s}}));
    }

    void looksThroughFoldersThatOnlySort() {
        const Participant person =
            ScratchSession{{"speech/A/speech.csv", speech()}, {"logs/A/x.csv", tracker(0)}}.first();
        QVERIFY(person.name == "A" && person.speech && person.pose);
    }

    void refusesTwoFilesForTheSameTime() {
        const Problem refusal =
            ScratchSession{{"A/take1.csv", tracker(0)}, {"A/take2.csv", tracker(1)}}.refusal();
        QVERIFY(refusal.file.endsWith("take2.csv") && refusal.what.text().contains("take1.csv"));
    }

    void namesPeopleAfterTheirFiles() {
        const Recording recording =
            ScratchSession{{"Ann.wav", wav()}, {"Ben_audio.wav", wav()}, {"ben_pose.csv", tracker(0)}}.read();
        QCOMPARE(namesIn(recording), (QStringList{"Ann", "Ben"}));
        QCOMPARE(recording.participants[0].media.at(0).duration, Time(1s));
        QCOMPARE(problemWith(recording.problems, "entirely silent").session, "group");
        QVERIFY(recording.participants[1].pose && recording.participants[1].media.at(0).hasSound);
    }

    void survivesDamagedMedia() {
        QByteArray unfinished = wav();
        unfinished.replace(4, 4, QByteArray(4, '\0')).replace(40, 4, QByteArray(4, '\0'));
        const Recording recording =
            ScratchSession{{"A/audio.wav", unfinished}, {"A/video.mp4", "no video"}}.read();
        QCOMPARE(recording.participants[0].media.size(), 1U);
        QCOMPARE(recording.participants[0].media[0].duration, Time(1s));
        QVERIFY(problemWith(recording.problems, "header").file.endsWith("audio.wav"));
        QVERIFY(problemWith(recording.problems, "passed over").file.endsWith("video.mp4"));
    }

    void readsSessionJson() {
        const ScratchSession session{
            {"Ann/speech.csv", speech()},
            {"session.json", R"({"condition": "AR", "people": {"ann": {"offset": 1.5}, "Zed": {}}})"}};
        const ImportedSession imported = readSession(session.folder(), {}, Job());
        QCOMPARE(imported.adjustments.condition, "AR");
        QCOMPARE(imported.adjustments.of("Ann").tableClock.offset, Time(1500ms));
        QCOMPARE(problemWith(imported.recording.problems, "Zed").file, session.path("session.json"));
        session.write("session.json", "{\n\"condition\": \"AR\",\n\"start\": NaN\n}");
        QCOMPARE(session.refusal().line, 3);
    }

    void matchesTheMediaOfSessionJson() {
        const ScratchSession session{
            {"A/audio.wav", wav()},
            {"session.json", R"({"people": {"A": {"media": {"Audio.WAV": 2, "vidoe.mp4": 3}}}})"}};
        const Recording recording = session.read();
        QCOMPARE(recording.participants[0].media.at(0).clock.offset, Time(2s));
        QCOMPARE(problemWith(recording.problems, "vidoe.mp4").file, session.path("session.json"));
    }

    void fingerprintsContentAndNotPlace() {
        const auto printOf = [](const ScratchSession& session) {
            return sessionFingerprint(session.folder(), Job());
        };
        const QByteArray print = printOf({{"A/speech.csv", speech()}});
        QCOMPARE(printOf({{"A/speech.csv", speech()}, {"study.murmr", "x"}}), print);
        QVERIFY(printOf({{"A/speech.csv", "start,end\n1,3\n"}}) != print);
        QVERIFY(printOf({{"B/speech.csv", speech()}}) != print);
        QVERIFY(printOf({{"A/speech.csv", speech()}, {"session.json", "{}"}}) != print);
    }

    void stopsWhenAsked() {
        std::stop_source stop;
        stop.request_stop();
        const ScratchSession session{{"A/speech.csv", speech()}};
        QVERIFY_THROWS_EXCEPTION(Cancelled, readSession(session.folder(), {}, Job(stop.get_token())));
    }
};

MURMR_TEST(LayoutTest)

} // namespace murmr::test

#include "layout_test.moc"
