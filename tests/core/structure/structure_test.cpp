#include "core/demo/simulation.h"
#include "core/structure/structure.h"
#include "tests/support/recordings.h"
#include "tests/support/runner.h"

namespace murmr {

using namespace test;

class StructureTest : public QObject {
    Q_OBJECT

    /// Windows of ten seconds, side by side from 0.
    static Structure structureOf(const std::vector<Participant>& people) {
        const Settings settings{.skip = 0s, .window = 10s, .stride = 10s};
        return computeStructure(prepareSession({"s", {}, people}, {}, settings), settings);
    }

    static Edge edgeOf(const Structure& structure, Channel channel, std::size_t span, int source,
                       int target) {
        return structure.graphs.at(channel).graph(span).edge(source, target);
    }

private Q_SLOTS:
    void appliesThresholdsAfterClipping() {
        const Structure structure = structureOf({speaker("A", {{8s, 10'200ms}}), speaker("B", {{15s, 20s}})});
        QCOMPARE(edgeOf(structure, Channel::Conversation, wholeSession, 0, 1).weight, 2.2);
        QCOMPARE(edgeOf(structure, Channel::Conversation, spanOfWindow(0), 0, 1).weight, 2.0);
        QCOMPARE(edgeOf(structure, Channel::Conversation, spanOfWindow(1), 0, 1).weight, 0.0);
        QVERIFY(!structure.graphs.contains(Channel::Attention) &&
                !structure.graphs.contains(Channel::Proximity));
    }

    void tellsMissingFromNoInteraction() {
        const Structure structure = structureOf({{.name = "A", .pose = standing({1, 0, 0}, {0s, 30s})},
                                                 {.name = "B", .pose = standing({1, 0, 0.4572}, {0s, 13s})},
                                                 {.name = "C", .pose = standing({5, 0, 0}, {0s, 30s})}});
        const Edge partly = edgeOf(structure, Channel::Proximity, spanOfWindow(1), 0, 1);
        QCOMPARE(partly.weight, 4.0);
        QCOMPARE(partly.coverage, 0.4);
        QVERIFY(!isKnown(edgeOf(structure, Channel::Proximity, spanOfWindow(2), 0, 1).weight));
        QCOMPARE(edgeOf(structure, Channel::Proximity, spanOfWindow(2), 0, 2).weight, 0.0);
    }

    void fusesOverTheChannelsThatCoverAPair() {
        // A and B talk in the first window, and stand close in the second. C has no pose.
        std::vector people{speaker("A", {{0s, 5s}}), speaker("B", {{5s, 10s}}), speaker("C", {{0s, 10s}})};
        people[0].pose = standing({1, 0, 0}, {0s, 20s});
        people[1].pose = joined(standing({3, 0, 0}, {0s, 9s}), standing({1.2, 0, 0}, {10s, 20s}));
        const Structure structure = structureOf(people);
        QCOMPARE(structure.fusion.size(), 2);
        QCOMPARE(structure.fusion[0].loading, std::sqrt(0.5));
        QCOMPARE(structure.fusion[1].loading, -std::sqrt(0.5));
        QCOMPARE(edgeOf(structure, Channel::Fused, spanOfWindow(0), 0, 1).weight, 0.25);
        QCOMPARE(edgeOf(structure, Channel::Fused, spanOfWindow(1), 0, 1).weight, 0.5);
        QCOMPARE(edgeOf(structure, Channel::Fused, spanOfWindow(0), 2, 0).weight, 1.0);
    }

    void leavesAConstantChannelOutOfTheFusion() {
        std::vector people{speaker("A", {{0s, 5s}}), speaker("B", {{15s, 20s}})};
        people[0].pose = standing({1, 0, 0}, {0s, 20s});
        people[1].pose = standing({4, 0, 0}, {0s, 20s});
        const Structure structure = structureOf(people);
        QCOMPARE(structure.fusion.size(), 1);
        QCOMPARE(structure.fusion[0].weight, 1.0);
    }

    void addressesThoseWhoLookAtTheSpeaker() {
        std::vector people{speaker("A", {{0s, 10s}}), speaker("B", {{12s, 20s}}), speaker("C", {})};
        people[1].gaze = lookingAt("a", {6s, 15s});
        people[2].gaze = lookingAt("table", {0s, 20s});
        const Structure structure = structureOf(people);
        QCOMPARE(edgeOf(structure, Channel::Addressed, wholeSession, 0, 1).weight, 4.0);
        QCOMPARE(edgeOf(structure, Channel::Addressed, wholeSession, 0, 2).weight, 0.0);
        QVERIFY2(!isKnown(edgeOf(structure, Channel::Addressed, wholeSession, 1, 0).weight), "A has no gaze");
    }

    void addressesThoseWhoFaceTheSpeakerWhereGazeNamesNoOne() {
        std::vector people{speaker("A", {{0s, 10s}}), speaker("B", {}), speaker("C", {})};
        // All face +z. From B, A is 27° off that; from C, 31°.
        for (int i = 0; const Vec3 place : {Vec3{1, 0, 2}, Vec3{2, 0, 0}, Vec3{-0.2, 0, 0}}) {
            PoseStream& pose = people[i++].pose.emplace(standing(place, {0s, 20s}));
            pose.rotations.assign(pose.times.size(), noRotation);
        }
        const Structure structure = structureOf(people);
        QCOMPARE(edgeOf(structure, Channel::Addressed, wholeSession, 0, 1).weight, 10.0);
        QCOMPARE(edgeOf(structure, Channel::Addressed, wholeSession, 0, 2).weight, 0.0);
    }

    void measuresAnySpanAsItDoesAWindow() {
        const Session session = prepareSession(simulateSession({}, 0).recording, {}, {});
        const Structure whole = computeStructure(session, {});
        const Structure part = structureOver(whole.windows()[5], whole, session, {});
        for (const Channel channel : allChannels) {
            QCOMPARE(edgeOf(part, channel, 0, 1, 2).weight,
                     edgeOf(whole, channel, spanOfWindow(5), 1, 2).weight);
        }
    }

    void givesTheSameNumbersToRenamedPeople() {
        const Recording recording =
            simulateSession({.seed = 3, .people = 5, .trackingLoss = 0.2}, 0).recording;
        Adjustments reversed;
        for (int rank = 9; const Participant& person : recording.participants) {
            reversed.people[person.name].name = QString::number(rank--);
        }
        const Structure first = computeStructure(prepareSession(recording, {}, {}), {});
        const Structure second = computeStructure(prepareSession(recording, reversed, {}), {});
        const auto agree = [](double a, double b) {
            return isKnown(a) ? std::abs(a - b) < 1e-7 : !isKnown(b);
        };
        for (const Channel channel : allChannels) {
            for (std::size_t span = 0; span < first.spans.size(); ++span) {
                const GraphMetrics& before = first.metrics.at(channel)[span];
                GraphMetrics after = second.metrics.at(channel)[span];
                std::ranges::reverse(after.centrality);
                QVERIFY(std::ranges::equal(before.values, after.values, agree));
                QVERIFY(std::ranges::equal(before.centrality, after.centrality, agree));
            }
        }
    }
};

MURMR_TEST(StructureTest)

} // namespace murmr

#include "structure_test.moc"
