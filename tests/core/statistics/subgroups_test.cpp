#include "core/structure/subgroups.h"
#include "tests/support/runner.h"

#include <numeric>
#include <random>

namespace murmr {

class SubgroupsTest : public QObject {
    Q_OBJECT

    using Members = std::vector<std::vector<int>>;

    static Subgroups splitOf(int size, const std::function<double(int, int)>& weightOf) {
        std::vector<Edge> edges;
        for (int cell = 0; cell < size * size; ++cell) {
            const double weight = cell / size == cell % size ? unknown : weightOf(cell / size, cell % size);
            edges.push_back({weight, isKnown(weight) ? 1.0 : 0.0});
        }
        return findSubgroups({size, edges});
    }

private Q_SLOTS:
    void twoEqualPairsAreTwoSubgroups() {
        const Subgroups split = splitOf(4, [](int a, int b) { return a % 2 == b % 2 ? 3 : 0; });
        QCOMPARE(split.members, (Members{{0, 2}, {1, 3}}));
        QCOMPARE(split.modularity, 0.5);
    }

    void keepsTheGroupWholeUnlessASplitBeatsIt() {
        const Members whole{{0, 1, 2, 3}};
        QCOMPARE(splitOf(4, [](int, int) { return 1; }).members, whole);
        QCOMPARE(splitOf(4, [](int speaker, int) { return speaker == 0 ? 7 : 0; }).members, whole);
        const Subgroups ring = splitOf(4, [](int a, int b) { return (a + b) % 2; });
        QCOMPARE(ring.members, whole);
        QCOMPARE(ring.modularity, 0.0);
    }

    void hasNoAnswerWithoutEdges() {
        const Subgroups split = splitOf(3, [](int, int) { return 0; });
        QVERIFY(split.members.empty() && !isKnown(split.modularity));
    }

    void leavesOutWhoeverHasNoCoverageAndSetsApartWhoeverHasNoEdge() {
        const Subgroups split = splitOf(6, [](int a, int b) {
            const double paired = a / 2 == b / 2 ? 1 : 0;
            return a == 5 || b == 5 ? unknown : paired;
        });
        QCOMPARE(split.members, (Members{{0, 1}, {2, 3}, {4}}));
    }

    void takesNoSideInATie() {
        QCOMPARE(splitOf(5, [](int a, int b) { return std::abs(a - b) == 1; }).members,
                 (Members{{0, 1}, {2}, {3, 4}}));
    }

    void findsTheBestOfAllPartitions() {
        // networkx.community.modularity of a DiGraph, at the best of all its partitions
        const auto randomSplit = [](int size, unsigned seed) {
            std::minstd_rand engine(seed);
            return splitOf(size, [&](int, int) { return std::pow(engine() % 10, 2); });
        };
        QCOMPARE(randomSplit(5, 11).members, (Members{{0, 3, 4}, {1, 2}}));
        QCOMPARE(randomSplit(5, 11).modularity, 0.04447069943289228);
        QCOMPARE(randomSplit(8, 12).members, (Members{{0, 2, 4, 6, 7}, {1, 3, 5}}));
        QCOMPARE(randomSplit(8, 12).modularity, 0.05085517440875603);
    }

    void findsTheTablesOfTheLargestGroup() {
        std::minstd_rand engine(5);
        const Subgroups split = splitOf(
            20, [&](int a, int b) { return (a % 4 == b % 4 ? 10 : 0) + static_cast<int>(engine() % 5); });
        QCOMPARE(split.members,
                 (Members{{0, 4, 8, 12, 16}, {1, 5, 9, 13, 17}, {2, 6, 10, 14, 18}, {3, 7, 11, 15, 19}}));
    }

    void doesNotDependOnTheOrderOfPeople() {
        std::mt19937 engine(7);
        for (int trial = 0; trial < 570; ++trial) {
            const int size = 2 + trial % 19;
            // Few and equal weights make ties common.
            std::vector<double> weights(size * size);
            std::ranges::generate(weights, [&] { return engine() % 4 == 0 ? 0.1 : 0; });
            std::vector<int> order(size);
            std::iota(order.begin(), order.end(), 0);
            std::ranges::shuffle(order, engine);
            Members renamed =
                splitOf(size, [&](int a, int b) { return weights[order[a] * size + order[b]]; }).members;
            for (std::vector<int>& members : renamed) {
                std::ranges::transform(members, members.begin(), [&](int person) { return order[person]; });
                std::ranges::sort(members);
            }
            std::ranges::sort(renamed);
            QCOMPARE(renamed, splitOf(size, [&](int a, int b) { return weights[a * size + b]; }).members);
        }
    }
};

MURMR_TEST(SubgroupsTest)

} // namespace murmr

#include "subgroups_test.moc"
