#include "core/numeric/unknown_values.h"
#include "tests/support/runner.h"

namespace murmr {

class UnknownValuesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void takesMeanAndSdOfTheKnown() {
        const MeanSd meanSd = meanSdOf(std::vector<double>{1e9 + 1, NAN, 1e9 + 5});
        QCOMPARE(meanSd.count, 2U);
        QCOMPARE(meanSd.mean, 1e9 + 3);
        QCOMPARE(meanSd.deviation, 2.0);
    }

    void standardisesEachCoordinate() {
        // Varying, constant, and known nowhere.
        const Points points(3, std::vector<float>{1, 7, NAN, 5, 7, NAN});
        QCOMPARE(standardised(points, 4), Points(3, std::vector<float>{-1, 0, 0, 1, 0, 0}));
        QCOMPARE(standardised(points, 0.5)[1][0], 0.5F);
    }

    void fillsGapsFromSimilarPointsThoughNoneIsWhole() {
        const Points points(3, std::vector<float>{-1, 2, NAN, 1, 3, NAN, -1, NAN, -2, 1, NAN, -3});
        QCOMPARE(filledFromNeighbours(points),
                 Points(3, std::vector<float>{-1, 2, -2, 1, 3, -3, -1, 2, -2, 1, 3, -3}));
    }
};

MURMR_TEST(UnknownValuesTest)

} // namespace murmr

#include "unknown_values_test.moc"
