#include "tests/core/import/scratch_session.h"
#include "tests/support/runner.h"

namespace murmr::test {

class PublicDataTest : public QObject {
    Q_OBJECT

    static Recording read(const QString& session) {
        return readSession(sharedPath("data/" + session), {}, Job()).recording;
    }

private Q_SLOTS:
    void initTestCase() { MURMR_NEED_SHARED(); }

    void readsEverySession() {
        Problems problems;
        const QStringList sorting = findSessions(sharedPath("data/image-sorting"), problems);
        const QStringList meetings = findSessions(sharedPath("data/meetings"), problems);
        QCOMPARE(sorting.size(), 6);
        QCOMPARE(meetings.size(), 7);
        QVERIFY(problems.empty());
        for (const QString& folder : sorting + meetings) {
            const Recording recording = readSession(folder, {}, Job()).recording;
            QCOMPARE(namesIn(recording), (QStringList{"A", "B", "C", "D"}));
            for (const Participant& person : recording.participants) {
                QVERIFY(!person.speech->segments.isEmpty());
                QCOMPARE(person.pose.has_value(), sorting.contains(folder));
                QCOMPARE(person.gaze.has_value(), meetings.contains(folder));
            }
        }
    }

    void reportsRepeatedStampsAndJumps() {
        const Recording recording = read("image-sorting/group-11");
        const Problem repeats = problemWith(recording.problems, "repeat a time stamp");
        QVERIFY(repeats.file.endsWith("A/pose.csv"));
        QCOMPARE(repeats.line, 3);
        QCOMPARE(repeats.session, "group-11");
        QCOMPARE(repeats.participant, "A");
        QCOMPARE(problemWith(recording.problems, "1125.317 s").participant, "B");
        QCOMPARE(problemWith(recording.problems, "2200.078 s").participant, "C");
        QCOMPARE(recording.participants[2].pose->times.back(), Time(2'769'076ms));
    }

    void reportsRowsThatEndBeforeTheyStart() {
        QVERIFY(problemWith(read("meetings/IS1000a").problems, "do not end after").file.endsWith("gaze.csv"));
    }

    void readsQuestProLogsUntouched() {
        const Recording recording = read("quest-pro/queue");
        QCOMPARE(namesIn(recording), (QStringList{"P1", "P2"}));
        const Participant& first = recording.participants.front();
        QCOMPARE(first.pose->times.front(), Time(29'124'135us));
        QCOMPARE(first.pose->times.back(), Time(264'240'141us));
        QCOMPARE(first.pose->positions.front(), (Vec3{-1.6182, 1.7808, 6.7718}));
        QCOMPARE(first.pose->rotations.size(), first.pose->times.size());
        QCOMPARE(first.gaze->objects.front().object, "wall_reception_desk");
        QCOMPARE(first.gaze->objects.front().spans.intervals().front(),
                 (Interval{29'123'994us, 29'140'085us}));
    }
};

MURMR_TEST(PublicDataTest)

} // namespace murmr::test

#include "public_data_test.moc"
