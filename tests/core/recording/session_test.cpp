#include "core/recording/session.h"
#include "tests/support/recordings.h"
#include "tests/support/runner.h"

namespace murmr {

using namespace test;

class SessionTest : public QObject {
    Q_OBJECT

    static constexpr Time unixTime = 1'700'000'000s;

    static Session prepared(std::vector<Participant> people, const Adjustments& adjustments = {}) {
        return prepareSession({"s", {}, std::move(people)}, adjustments, {});
    }

    static Participant walker(const QString& name, PoseStream pose) {
        return {.name = name, .pose = std::move(pose)};
    }

private Q_SLOTS:
    void startsAtZeroUnlessTheClockDoesNot() {
        QCOMPARE(prepared({speaker("A", {{599s, 700s}}), speaker("B", {})}).duration, Time(700s));
        const Session late = prepared({speaker("A", {{600s, 700s}}), speaker("B", {{650s, 720s}})});
        QCOMPARE(late.origin, Time(600s));
        QCOMPARE(late.duration, Time(120s));
        QCOMPARE(late.members[1].speech, IntervalSet({{50s, 120s}}));
    }

    void leavesOutStraySamples() {
        const PoseStream main = standing({1, 0, 1}, {unixTime, unixTime + 100s});
        const PoseStream firstRowAtZero = joined(standing({1, 0, 1}, {0s, 0s}), main);
        const PoseStream putOnAgain = joined(main, standing({1, 0, 1}, {unixTime + 800s, unixTime + 830s}));
        const Session session = prepared({walker("A", firstRowAtZero), walker("B", putOnAgain)});
        QVERIFY(!session.obstacle);
        QCOMPARE(session.origin, unixTime);
        QCOMPARE(session.duration, Time(100s));
        QCOMPARE(session.problems.size(), 1);
        QVERIFY(session.problems[0].what.text().contains("A's pose, B's pose"));
    }

    void keepsALoneUtteranceAfterALongSilence() {
        const Session session = prepared({speaker("A", {{20s, 30s}}), speaker("B", {{700s, 710s}})});
        QVERIFY(!session.obstacle);
        QCOMPARE(session.duration, Time(710s));
    }

    void namesStreamsOnDifferentClocks_data() {
        QTest::addColumn<qint64>("start");
        QTest::newRow("Unix time") << qint64{1'700'000'000};
        QTest::newRow("uptime") << qint64{5000};
    }

    void namesStreamsOnDifferentClocks() {
        QFETCH(qint64, start);
        const std::vector people{walker("A", standing({1, 0, 0}, {0s, 100s})),
                                 walker("B", standing({2, 0, 0}, {atSecond(start), atSecond(start + 100)}))};
        const auto obstacle = prepared(people).obstacle;
        QVERIFY(obstacle);
        QVERIFY(
            obstacle->what.text().contains(QString("From 0 s: A's pose. From %1 s: B's pose.").arg(start)));

        Adjustments mended;
        mended.people["B"].tableClock.offset = -atSecond(start);
        const Session session = prepared(people, mended);
        QVERIFY(!session.obstacle);
        QCOMPARE(session.dyads[0].distances, std::vector(101, 1.0));
    }

    void refusesMoreThanADay() {
        const Session session = prepared({speaker("A", {{0s, 25h}}), speaker("B", {})});
        QVERIFY(session.obstacle && session.obstacle->what.text().contains("24 hours"));
    }

    void takesStartAndEndByHand() {
        const Session session =
            prepared({speaker("A", {{10s, 100s}}), speaker("B", {})}, {.start = 40s, .end = 90s});
        QCOMPARE(session.duration, Time(50s));
        QCOMPARE(session.members[0].speech, IntervalSet({{0s, 50s}}));
    }

    void interpolatesPoseButNotAcrossLongGaps() {
        const PoseStream pose{{500ms, 2500ms, 6s}, {{1, 0, 0}, {3, 0, 0}, {9, 0, 0}}};
        const std::vector<Vec3> positions = prepared({walker("A", pose)}).members[0].positions;
        QCOMPARE(positions.size(), 7);
        QVERIFY(!isKnown(positions[0][0]) && !isKnown(positions[3][0]) && !isKnown(positions[5][0]));
        QCOMPARE(positions[1][0], 1.5);
        QCOMPARE(positions[6][0], 9.0);
    }

    void flagsSeparateOriginsUntilATransformMendsThem() {
        const PoseStream fromOrigin =
            joined(standing({0.01, 1.6, 0}, {0s, 0s}), standing({0, 1.6, 1}, {1s, 60s}));
        const std::vector people{walker("A", fromOrigin), walker("B", fromOrigin)};
        QVERIFY(prepared(people).hasSeparateOrigins);

        // B stood 3 m in front of A and faced A, so a step forward each leaves them 1 m apart.
        Adjustments mended;
        mended.people["B"].transform = {180, {0, 0, 3}};
        const Session session = prepared(people, mended);
        QVERIFY(!session.hasSeparateOrigins);
        QCOMPARE(session.dyads[0].distances[30], 1.0);
    }

    void movesTablesWithSoundOnlyWhereTheyShareItsClock() {
        Participant person = walker("A", standing({1, 0, 0}, {0s, 100s}));
        person.media = {{"/study/A/audio.wav", 100s, false, true, {10s, 100}, ClockMethod::Sound}};
        person.speech = {IntervalSet({{50s, 60s}}), 0};
        const Member apart = prepared({person}).members[0];
        QCOMPARE(apart.speech, IntervalSet({{60'005ms, 70'006ms}}));
        QCOMPARE(apart.speechCoverage, IntervalSet({{10s, 110'010ms}}));
        QVERIFY(isKnown(apart.positions[5][0]));

        Adjustments shared;
        shared.people["A"].tablesFollowSound = true;
        shared.people["A"].mediaClocks["audio.wav"] = {20s};
        const Member together = prepared({person}, shared).members[0];
        QCOMPARE(together.speech, IntervalSet({{70s, 80s}}));
        QVERIFY(!isKnown(together.positions[19][0]) && isKnown(together.positions[120][0]));
    }

    void startsVideoWithTablesInUnixTime() {
        Participant person = speaker("A", {{unixTime, unixTime + 100s}});
        person.media = {{"/study/A/video.mp4", 100s, true, true}};
        QCOMPARE(prepared({person}).members[0].media[0].clock.offset, Time(0s));
        QCOMPARE(prepared({person}, {.start = unixTime + 30s}).members[0].media[0].clock.offset, Time(-30s));
    }

    void joinsGazeOnOneObjectHoweverItIsSpelled() {
        const Session session = prepared({{.name = "A", .gaze = lookingAt("Cube(Clone)", {0s, 5s})},
                                          {.name = "B", .gaze = lookingAt("cube ", {3s, 9s})},
                                          {.name = "C", .gaze = lookingAt("Cube", {4990ms, 9s})}});
        QCOMPARE(session.dyads[0].jointFixations.at(0).spans, IntervalSet({{3s, 5s}}));
        QVERIFY2(session.dyads[1].jointFixations.empty(), "10 ms is under min_gaze");
    }

    void usesTheHeadAsGazeOnlyWhenAsked() {
        Participant person = walker("A", {});
        for (Time time = 0s; time <= 10s; time += 100ms) {
            person.pose->times.push_back(time);
            person.pose->positions.push_back({1, 0, 0});
            person.pose->rotations.push_back(noRotation);
        }
        const Recording recording{
            "s", {}, {person}, {{"ball", SceneObject::Shape::Sphere, {{0s, {1, 0, 2}, {0.2, 0.2, 0.2}}}}}};
        QVERIFY(prepareSession(recording, {}, {}).members[0].gazeCoverage.isEmpty());
        const Member member = prepareSession(recording, {.headAsGaze = true}, {}).members[0];
        QCOMPARE(member.gazeSource, GazeSource::Head);
        QCOMPARE(member.gaze.at(0).spans, IntervalSet({{0s, 10s}}));
    }

    void renamesExcludesAndSorts() {
        Adjustments adjustments;
        adjustments.people["A"].name = "Z";
        adjustments.people["B"].isExcluded = true;
        const std::vector people{speaker("A", {{0s, 1s}}), speaker("B", {{0s, 900s}}),
                                 speaker("C", {{0s, 2s}})};
        const Session session = prepared(people, adjustments);
        QCOMPARE(session.duration, Time(2s));
        QCOMPARE(session.members.size(), 2);
        QCOMPARE(session.members[1].name, "Z");
        QCOMPARE(session.members[1].speech.length(), Time(1s));

        adjustments.people["A"].name = "C";
        QVERIFY(prepared(people, adjustments).obstacle);
    }
};

MURMR_TEST(SessionTest)

} // namespace murmr

#include "session_test.moc"
