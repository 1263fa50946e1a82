#include "core/numeric/projection.h"
#include "core/numeric/unknown_values.h"
#include "tests/core/numeric/support/numeric_support.h"
#include "tests/support/runner.h"

namespace murmr {

class ProjectionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void findsThePrincipalAxis() {
        const Points projected = principalComponents(Points(2, std::vector<float>{1, 1, 4, 5, 7, 9}), 3);
        QCOMPARE(std::abs(projected[0][0]), 5.0F);
        QCOMPARE_LT(std::abs(projected[0][1]) + std::abs(projected[0][2]) + std::abs(projected[1][0]), 1e-5F);
    }

    void prefersWhatLastsToWhatIsLarge() {
        Points points = test::randomBlobs(2000, 3, 1, 0);
        std::vector<LaggedPair> pairs;
        for (std::size_t i = 0; i < points.size(); ++i) {
            points[i][0] *= 20;
            points[i][1] = i / 100 % 2 == 0 ? 1 : -1;
            pairs.emplace_back(i, (i + 1) % points.size());
        }
        const SlowComponents slow = slowComponents(points, allIndices(points.size()), pairs, 0);
        // One step in a hundred turns +1 into −1.
        QCOMPARE_LT(std::abs(slow.persistence[0] - 0.98), 1e-3);
        QCOMPARE_LT(slow.persistence[1], 0.1);
        QCOMPARE_LT(std::abs(std::abs(slow.points[0][0]) - 1), 0.05F);
    }

    void whitensWithinClusters() {
        const Points points(1, std::vector<float>{0, 4, 100, 104, 1000});
        QCOMPARE(whitenedWithinClusters(points, {0, 0, 1, 1, 1}, allIndices(4), 0),
                 Points(1, std::vector<float>{0, 2, 50, 52, 500}));
    }

    void spreadsPointsEvenly() {
        for (const Points& points : {test::randomBlobs(5, 16, 1, 0), Points(5, 16)}) {
            const Points spread = spreadEvenly(points, 2);
            for (std::size_t a = 0; a < 5; ++a) {
                for (std::size_t b = 0; b < a; ++b) {
                    QCOMPARE_LT(std::abs(squaredDistance(spread[a], spread[b]) - 4), 0.01F);
                }
            }
        }
    }
};

MURMR_TEST(ProjectionTest)

} // namespace murmr

#include "projection_test.moc"
