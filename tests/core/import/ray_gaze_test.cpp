#include "core/recording/ray_gaze.h"
#include "tests/core/import/scratch_session.h"
#include "tests/support/runner.h"

namespace murmr::test {

class RayGazeTest : public QObject {
    Q_OBJECT

    /// At 10 Hz from one place, towards each target in turn.
    static RayStream looking(const Vec3& from, const std::vector<Vec3>& targets) {
        RayStream rays;
        for (const Vec3& target : targets) {
            const Vec3 way{target[0] - from[0], target[1] - from[1], target[2] - from[2]};
            const double length = std::hypot(way[0], way[1], way[2]);
            rays.times.emplace_back(100ms * std::ssize(rays.origins));
            rays.origins.push_back(from);
            rays.directions.push_back({way[0] / length, way[1] / length, way[2] / length});
        }
        return rays;
    }

    static SceneObject ball(const QString& name, const Vec3& centre, double radius) {
        return {name, SceneObject::Shape::Sphere, {{0s, centre, {radius, radius, radius}}}};
    }

    static constexpr Rotation quarterTurn{0, 0.70710678F, 0, 0.70710678F};

private Q_SLOTS:
    void hitsWhatIsNearestAndAhead() {
        const RayStream rays = looking({}, {{0, 0, 1}, {0.3, 0, 1}, unknownPosition, {1, 0, 0}, {0, 0, 1}});
        const GazeStream gaze = gazeOnObjects(rays,
                                              {ball("far", {0, 0, 5}, 2), ball("near", {0, 0, 2}, 0.2),
                                               ball("behind", {0, 0, -1}, 0.5), ball("own head", {}, 0.15)},
                                              Job());
        QCOMPARE(gaze.objects, (std::vector<ObjectGaze>{{"far", IntervalSet({{100ms, 200ms}})},
                                                        {"near", IntervalSet({{0s, 100ms}})}}));
        QCOMPARE(gaze.tracked.intervals(), (Spans{{0s, 200ms}, {300ms, 400ms}}));
    }

    void followsABoxThatTurnsAndVanishes() {
        const Vec3 plank{0.1, 0.1, 2};
        const SceneObject box{"plank",
                              SceneObject::Shape::Box,
                              {{50ms, {0, 0, 3}, plank}, {200ms, {0, 0, 3}, plank, quarterTurn}, {400ms}}};
        const GazeStream gaze = gazeOnObjects(looking({}, std::vector<Vec3>(6, {1.5, 0, 3})), {box}, Job());
        QCOMPARE(gaze.objects.at(0).spans.intervals(), (Spans{{200ms, 400ms}}));
    }

    void takesCopiesAsOneObjectAcrossBlocks() {
        std::vector<Vec3> targets(5001, {0, 0, 1});
        std::fill(targets.begin() + 3000, targets.end(), Vec3{1, 0, 0});
        const GazeStream gaze = gazeOnObjects(
            looking({}, targets), {ball("Ball", {0, 0, 2}, 1), ball("ball(Clone)", {2, 0, 0}, 1)}, Job());
        QCOMPARE(gaze.objects, (std::vector<ObjectGaze>{{"Ball", IntervalSet({{0s, 500s}})}}));
    }

    void turnsRaysWithTheHead() {
        const PoseStream pose{
            {1s, 2s, 9s}, {{0, 1, 0}, {2, 1, 0}, {}}, {noRotation, quarterTurn, noRotation}};
        const RayStream eyes{{0s, 1500ms, 2s, 5s, 10s},
                             std::vector<Vec3>(5, {0, 0, 0.1}),
                             std::vector<Vec3>(5, {0, 0, 1}),
                             true};
        const RayStream rays = raysInRoom(eyes, pose);
        QVERIFY(isNear(rays.directions[1], {std::sqrt(0.5), 0, std::sqrt(0.5)}));
        QVERIFY(isNear(rays.origins[2], {2.1, 1, 0}));
        for (const int unplaced : {0, 3, 4}) {
            QVERIFY(!isKnown(rays.directions[unplaced][0]));
        }
    }

    void findsWhereRaysConverge() {
        const Vec3 ann{-1, 1.6, 0};
        const Vec3 ben{1, 1.7, 0};
        const Vec3 desk{0, 1, 1};
        const Vec3 wall{2, 2, 3};
        const RayStream first =
            looking(ann, {desk, {0.05, 1, 1}, wall, desk, ben, ben, {-3, 1.6, -1}, desk, desk});
        const RayStream second = looking(ben, {desk, desk, wall, wall, ann, desk, {3, 1.7, -1}, desk, desk});
        const std::vector<ObjectGaze> regions = convergingGaze(first, second, Job());
        QCOMPARE(regions.size(), 2U);
        QCOMPARE(regions[0].spans.intervals(), (Spans{{0s, 200ms}, {700ms, 800ms}}));
        QCOMPARE(regions[1], (ObjectGaze{"(2.0, 2.0, 3.0)", IntervalSet({{200ms, 300ms}})}));
    }
};

MURMR_TEST(RayGazeTest)

} // namespace murmr::test

#include "ray_gaze_test.moc"
