#include "core/numeric/neighbours.h"
#include "tests/core/numeric/support/numeric_support.h"
#include "tests/support/runner.h"

namespace murmr {

class NeighboursTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void equalsAFullSort_data() {
        QTest::addColumn<int>("count");
        QTest::addColumn<int>("dimensions");
        QTest::newRow("fewer than asked for") << 3 << 2;
        QTest::newRow("one past a tile") << 257 << 16;
        QTest::newRow("many tiles, most of them pruned") << 3000 << 3;
    }

    void equalsAFullSort() {
        QFETCH(int, count);
        QFETCH(int, dimensions);
        const Points points = test::randomBlobs(count, dimensions, 2, 8);
        const Points queries = test::randomBlobs(300, dimensions, 2, 8);
        const Neighbours found = nearestNeighbours(points, queries, 10);
        QCOMPARE(found.perPoint, std::min<std::size_t>(count, 10));
        for (std::size_t q = 0; q < queries.size(); ++q) {
            const auto distanceTo = [&](std::size_t i) {
                return std::sqrt(squaredDistance(queries[q], points[i]));
            };
            std::vector<float> expected(count);
            std::ranges::transform(allIndices(count), expected.begin(), distanceTo);
            std::ranges::sort(expected);
            for (std::size_t rank = 0; rank < found.perPoint; ++rank) {
                QCOMPARE(found.of(q)[rank].distance, expected[rank]);
                QCOMPARE(distanceTo(found.of(q)[rank].index), expected[rank]);
            }
        }
    }
};

MURMR_TEST(NeighboursTest)

} // namespace murmr

#include "neighbours_test.moc"
