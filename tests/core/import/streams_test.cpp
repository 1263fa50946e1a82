#include "core/recording/ray_gaze.h"
#include "tests/core/import/scratch_session.h"
#include "tests/support/runner.h"

namespace murmr::test {

class StreamsTest : public QObject {
    Q_OBJECT

    static Vec3 facingOf(const QByteArray& columns, const QByteArray& values) {
        const ScratchSession session{{"A/pose.csv", "time,x,y,z," + columns + "\n0,1,1,1," + values + '\n'}};
        return headRays(*session.first().pose).directions.at(0);
    }

    static std::vector<SceneObject> objectsOf(const QByteArray& table) {
        return ScratchSession{{"A/speech.csv", "start,end\n0,1\n"}, {"objects.csv", table}}.read().objects;
    }

private Q_SLOTS:
    void mergesSpeechAndSummarisesWhatItDrops() {
        const QByteArray backward = tableOf("", 500, [](qint64) { return "9,8"; });
        const Recording recording =
            ScratchSession{{"A/speech.csv", "start,end\n1,2\n2,3\n2.5,4\n6,7\n" + backward}}.read();
        QCOMPARE(recording.participants[0].speech->segments.intervals(), (Spans{{1s, 4s}, {6s, 7s}}));
        QCOMPARE(recording.problems.size(), 1U);
        QCOMPARE(problemWith(recording.problems, "dropped: 500").line, 6);
    }

    void tellsSilenceFromAFailedExport() {
        const Recording recording =
            ScratchSession{{"A/speech.csv", "start,end\n"}, {"B/speech.csv", ""}}.read();
        QVERIFY(recording.participants.at(0).speech->segments.isEmpty());
        QVERIFY(!recording.participants.at(1).speech);
    }

    void letsAGazeSampleLastUntilTheNext() {
        const GazeStream gaze =
            *ScratchSession{
                {"A/gaze.csv", "time,object,valid\n0,a,1\n0.1,a,1\n1,,1\n1.1,a,0\n1.2,b,1\n1.3,c,1\n"}}
                 .first()
                 .gaze;
        QVERIFY(gaze.isSampled);
        QCOMPARE(gaze.objects.size(), 2U);
        QCOMPARE(gaze.objects[0].spans.intervals(), (Spans{{0s, 350ms}}));
        QCOMPARE(gaze.tracked.intervals(), (Spans{{0s, 350ms}, {1s, 1100ms}, {1200ms, 1300ms}}));
    }

    void takesSpellingsOfAnObjectAsOne() {
        const GazeStream gaze =
            *ScratchSession{
                {"A/gaze.csv", "start,end,object\n0,1,Cube\n1,2,Cube(Clone)\n2,3,\"cube \"\n3,4,NA\n"}}
                 .first()
                 .gaze;
        QCOMPARE(gaze.objects, (std::vector<ObjectGaze>{{"Cube", IntervalSet({{0s, 3s}})}}));
        QCOMPARE(gaze.tracked.length(), Time(4s));
        QVERIFY(!gaze.isSampled);
    }

    void averagesRepeatedStamps() {
        const PoseStream pose =
            *ScratchSession{{"A/pose.csv", "time,x,y,z\n1,1,0,0\n2,5,5,5\n1,2,3,0\n1,6,0,0\n"}}.first().pose;
        QCOMPARE(pose.times, (std::vector<Time>{1s, 2s}));
        QVERIFY(isNear(pose.positions[0], {3, 1, 0}));
        QVERIFY(pose.rotations.empty());
    }

    void readsRotations() {
        QVERIFY(isNear(facingOf("qx,qy,qz,qw", "0,1,0,1"), {1, 0, 0}));
        QVERIFY(isNear(facingOf("rot_w,rot_x,rot_y,rot_z", "1,0,1,0"), {1, 0, 0}));
        QVERIFY(isNear(facingOf("yaw_rad,pitch_rad", "3.14159265,0"), {0, 0, -1}));
        // Unity pitches downwards, and rolls first.
        QVERIFY(isNear(facingOf("rx,ry,rz", "30,90,45"), {std::sqrt(0.75), -0.5, 0}));
        QVERIFY(isNear(facingOf("forward_x,forward_y,forward_z", "-3,4,0"), {-0.6, 0.8, 0}));
    }

    void leavesOutAnglesThatMayBeRadians() {
        const QByteArray rows = tableOf(
            "time,x,y,z,yaw", 30, [](qint64 row) { return QString("%1,1,1,1,%2.1").arg(row).arg(row % 3); });
        QVERIFY((ScratchSession{{"A/pose.csv", rows}}.first().pose->rotations.empty()));
    }

    void turnsRightHandedAxes() {
        // Of OpenXR: a quarter turn about +y takes the face from −z to −x.
        ScratchSession session{{"A/xr.csv", "t,px,py,pz,qx,qy,qz,qw\n0,1,2,3,0,1,0,1\n"}};
        session.addProfile(R"({"axes": ["right", "up", "back"], "streams": [{"kind": "pose",
            "columns": {"time": "t", "position": "p*", "quaternion": "q*"}}]})");
        const RayStream head = headRays(*session.first().pose);
        QVERIFY(isNear(head.origins[0], {1, 2, -3}));
        QVERIFY(isNear(head.directions[0], {-1, 0, 0}));
    }

    void readsRays() {
        for (const char* header : {"time,ox,oy,oz,dx,dy,dz", "time,x,y,z,dx,dy,dz",
                                   "t,origin_x,origin_y,origin_z,dir_x,dir_y,dir_z"}) {
            const Participant person =
                ScratchSession{{"A/gaze.csv", header + QByteArray("\n0,1,2,3,0,0,2\n1,1,2,3,0,0,0\n")}}
                    .first();
            QVERIFY(!person.pose && !person.gaze && !person.rays->isHeadRelative);
            QCOMPARE(person.rays->origins[0], (Vec3{1, 2, 3}));
            QCOMPARE(person.rays->directions[0], (Vec3{0, 0, 1}));
            QVERIFY(!isKnown(person.rays->directions[1][0]));
        }
    }

    void readsBoxesHoweverTheirSizeIsGiven() {
        const std::vector<SceneObject> expected{
            {"desk", SceneObject::Shape::Box, {{0s, {1, 2, 3}, {1, 0.5, 2}}}}};
        QCOMPARE(objectsOf("object,x,y,z,sx,sy,sz\ndesk,1,2,3,2,1,4\n"), expected);
        QCOMPARE(objectsOf("Name,Center X,Center Y,Center Z,Width,Height,Depth\ndesk,1,2,3,2,1,4\n"),
                 expected);
        QCOMPARE(objectsOf("name,position,extents\ndesk,(1, 2, 3),(1, 0.5, 2)\n"), expected);
        QCOMPARE(objectsOf("name,min_x,min_y,min_z,max_x,max_y,max_z\ndesk,0,1.5,1,2,2.5,5\n"), expected);
    }

    void readsObjectsOverTime() {
        const std::vector<SceneObject> objects =
            objectsOf("time,object,shape,x,y,z,radius,size_x,size_y,size_z\n5,ball,sphere,2,0,0,0.5,,,\n0,"
                      "Ball,sphere,1,0,0,0.5,,,\n"
                      "6,ball,sphere,2,0,0,0.5,,,\n9,ball,sphere,,,,,,,\n0,Cube(Clone),box,0,0,1,,1,1,1\n0,"
                      "Cube(Clone),box,0,0,3,,1,1,1\n");
        QCOMPARE(objects.size(), 3U);
        QCOMPARE(objects[0].shape, SceneObject::Shape::Sphere);
        QCOMPARE(objects[0].placements,
                 (std::vector<Placement>{
                     {0s, {1, 0, 0}, {0.5, 0.5, 0.5}}, {5s, {2, 0, 0}, {0.5, 0.5, 0.5}}, {9s}}));
        QCOMPARE(objects[2].placements[0].centre, (Vec3{0, 0, 3}));
    }

    void refusesObjectsThatCannotBeHit() {
        QCOMPARE(
            (ScratchSession{{"objects.csv", "object,shape,x,y,z,size\na,cone,0,0,0,1\n"}}.refusal().line), 2);
        QVERIFY((ScratchSession{{"objects.csv", "object,x,y,z\na,0,0,0\n"}}.question<UnmappedTable>()));
        const QByteArray many =
            tableOf("object,x,y,z,radius", 5001, [](qint64 row) { return QString("o%1,0,0,0,1").arg(row); });
        QVERIFY((ScratchSession{{"objects.csv", many}}.refusal().what.text().contains("limit of 5000")));
    }
};

MURMR_TEST(StreamsTest)

} // namespace murmr::test

#include "streams_test.moc"
