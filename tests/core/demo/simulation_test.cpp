#include "core/demo/simulation.h"
#include "tests/support/files.h"
#include "tests/support/runner.h"

#include <QQuaternion>

#include <map>

namespace murmr {

class SimulationTest : public QObject {
    Q_OBJECT

    /// Per second, for the first two people.
    struct Summary {
        double seconds = 0;
        double talk = 0;
        double jointGaze = 0;
        double distance = 0;
        double squaredDistance = 0;
        double squaredApproach = 0;
        /// These two depend on timing.
        double cubedApproach = 0;
        double talkWithGaze = 0;
    };

    static QVector3D vectorOf(const Vec3& place) {
        return {static_cast<float>(place[0]), static_cast<float>(place[1]), static_cast<float>(place[2])};
    }

    static IntervalSet jointGazeOf(const Participant& a, const Participant& b) {
        IntervalSet joint;
        for (const ObjectGaze& first : a.gaze->objects) {
            for (const ObjectGaze& second : b.gaze->objects) {
                joint = first.object == second.object ? joint.united(first.spans.intersected(second.spans))
                                                      : joint;
            }
        }
        return joint;
    }

    static std::map<int, Summary> meansPerMode(const SimulationOptions& options) {
        const auto [recording, phases] = simulateSession(options, 0);
        const Participant& a = recording.participants[0];
        const Participant& b = recording.participants[1];
        const IntervalSet joint = jointGazeOf(a, b);
        const IntervalSet talk = a.speech->segments.united(b.speech->segments);
        const auto distanceAt = [&](std::int64_t second) -> double {
            return vectorOf(a.pose->positions[second]).distanceToPoint(vectorOf(b.pose->positions[second]));
        };
        std::map<int, Summary> means;
        for (const auto& [span, mode] : phases) {
            for (Time time = span.start + 5s; time < span.end; time += 1s) {
                Summary& mean = means[mode];
                const auto add = [count = ++mean.seconds](double& average, double value) {
                    average += (value - average) / count;
                };
                const double distance = distanceAt(floorSecond(time));
                const double approach = distance - distanceAt(floorSecond(time) + 1);
                add(mean.talk, talk.contains(time) ? 1 : 0);
                add(mean.jointGaze, joint.contains(time) ? 1 : 0);
                add(mean.talkWithGaze, talk.contains(time) && joint.contains(time) ? 1 : 0);
                add(mean.distance, distance);
                add(mean.squaredDistance, distance * distance);
                add(mean.squaredApproach, approach * approach);
                add(mean.cubedApproach, approach * approach * approach);
            }
        }
        return means;
    }

private Q_SLOTS:
    void dependsOnSeedAndIndexAlone() {
        const auto firstPerson = [](std::uint64_t seed, int index) {
            const Participant person = simulateSession({.seed = seed}, index).recording.participants[0];
            return std::tuple(person.speech, person.gaze, person.pose);
        };
        QVERIFY(firstPerson(7, 1) == firstPerson(7, 1));
        QVERIFY(firstPerson(7, 1) != firstPerson(8, 1));
        QVERIFY(firstPerson(7, 1) != firstPerson(7, 2));
    }

    void fillsAnySessionWithPhases() {
        for (int seed = 0; seed < 60; ++seed) {
            const SimulationOptions options{.seed = static_cast<std::uint64_t>(seed),
                                            .people = 2 + seed % 19,
                                            .duration = 60s + 23'456ms * seed,
                                            .modes = 2 + seed % 6,
                                            .hasRareMode = seed % 4 == 0};
            const auto [recording, phases] = simulateSession(options, seed);
            QCOMPARE(std::ssize(recording.participants), options.people);
            Time reached{};
            for (const auto& [span, mode] : phases) {
                QCOMPARE(std::exchange(reached, span.end), span.start);
                QVERIFY(span.length() >= 60s && span.length() < 241s && mode < options.modes);
            }
            QCOMPARE(reached, options.duration);
        }
    }

    void plantsModesThatDiffer() {
        const SimulationOptions options{.duration = 30min};
        std::map<QString, Summary> means;
        for (const auto& [mode, mean] : meansPerMode(options)) {
            means[modeName(options, mode)] = mean;
        }
        QVERIFY(means.at("joint-work").distance < 0.46 && means.at("working-apart").distance > 2.5);
        QVERIFY(means.at("joint-work").jointGaze > 0.5 && means.at("working-apart").jointGaze < 0.05);
        QVERIFY(means.at("lively-discussion").talk > 4 * means.at("working-apart").talk);
        QVERIFY(means.at("one-presents").jointGaze > 2 * means.at("lively-discussion").jointGaze);
    }

    void plantsRhythmsThatDifferOnlyInTiming() {
        const auto means = meansPerMode({.duration = 12h, .differOnlyInRhythm = true});
        for (const auto& [mode, mean] : means) {
            for (const auto member : {&Summary::talk, &Summary::jointGaze, &Summary::distance,
                                      &Summary::squaredDistance, &Summary::squaredApproach}) {
                QCOMPARE_LT(std::abs(mean.*member / means.at(0).*member - 1), 0.1);
            }
            QCOMPARE(mean.cubedApproach < 0, mode % 2 == 0);
            QCOMPARE(mean.talkWithGaze > 0.08, mode % 3 == 0);
        }
    }

    void givesTheRareModeItsShare() {
        for (const Time duration : {8min, 32min}) {
            Time rare{};
            for (int index = 0; index < 10; ++index) {
                for (const auto& [span, mode] :
                     simulateSession({.duration = duration, .hasRareMode = true}, index).phases) {
                    rare += mode == 3 ? span.length() : Time{};
                }
            }
            QCOMPARE(rare, 10 * duration / 20);
        }
    }

    void leavesOutChannelsAndLosesTracking() {
        const SimulationOptions options{
            .duration = 40min, .hasSpeech = false, .trackingLoss = 0.2, .sampleRate = 30};
        const Participant person = simulateSession(options, 0).recording.participants[2];
        QVERIFY(!person.speech && person.gaze->isSampled);
        QVERIFY(std::abs(static_cast<double>(person.pose->times.size()) / (30 * 2400) - 0.8) < 0.03);
        QVERIFY(std::abs(toSeconds(person.gaze->tracked.length()) / 2400 - 0.8) < 0.03);
    }

    void turnsHeadsToWhereTheEyesLook() {
        const Recording recording = simulateSession({}, 0).recording;
        const Participant& person = recording.participants[1];
        const auto board =
            std::ranges::find(recording.objects, "Board", &SceneObject::name)->placements[0].centre;
        const IntervalSet looks = std::ranges::find(person.gaze->objects, "Board", &ObjectGaze::object)
                                      ->spans.withoutShorterThan(3s);
        QVERIFY(!looks.isEmpty());
        for (const Interval look : looks) {
            const std::int64_t second = floorSecond(look.start + 2s);
            const auto [x, y, z, w] = person.pose->rotations[second];
            const QVector3D toBoard =
                (vectorOf(board) - vectorOf(person.pose->positions[second])).normalized();
            QVERIFY(QVector3D::dotProduct(QQuaternion(w, x, y, z) * QVector3D(0, 0, 1), toBoard) > 0.93);
        }
    }

    void refusesOptionsOutOfRange() {
        for (const SimulationOptions& options : {SimulationOptions{.people = 1},
                                                 {.people = 21},
                                                 {.duration = 25h},
                                                 {.modes = 8},
                                                 {.modes = 1, .hasRareMode = true},
                                                 {.modes = 5, .differOnlyInRhythm = true},
                                                 {.trackingLoss = unknown},
                                                 {.sampleRate = 0}}) {
            QVERIFY(test::refusalOf([&] { simulateSession(options, 0); }));
        }
    }
};

MURMR_TEST(SimulationTest)

} // namespace murmr

#include "simulation_test.moc"
