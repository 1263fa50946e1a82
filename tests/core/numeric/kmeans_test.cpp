#include "core/base/parallel.h"
#include "core/numeric/cluster_scores.h"
#include "core/numeric/kmeans.h"
#include "tests/core/numeric/support/numeric_support.h"
#include "tests/support/runner.h"

namespace murmr {

class KMeansTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void solvesASmallCase() {
        const Points points(1, std::vector<float>{0, 1, 2, 10, 12});
        const Clustering result = kMeansFrom(points, points.subset(Indices{0, 1}));
        QCOMPARE(result.labels, (Labels{0, 0, 0, 1, 1}));
        QCOMPARE(result.centres, Points(1, std::vector<float>{1, 11}));
        QCOMPARE(result.inertia, 4.0);
    }

    void assignsWithoutMovingTheCentres() {
        const Points centres(1, std::vector<float>{0, 4});
        const Clustering result = assignToNearest(Points(1, std::vector<float>{9, 2, 1}), centres);
        QCOMPARE(result.labels, (Labels{1, 0, 0}));
        QCOMPARE(result.centres, centres);
    }

    void equalsScikitLearn() {
        const Points points = test::formulaPoints(700, 5, 3, 1.5);
        test::forEachInstructionSet([&] {
            const Clustering result = kMeansFrom(points, points.subset(allIndices(3)));
            QCOMPARE_LT(std::abs(result.inertia - 1645.0573), 1e-2);
            QCOMPARE_LT(std::abs(adjustedRandIndex(result.labels, test::formulaLabels(700, 3)) - 0.61531044),
                        1e-7);
        });
        QCOMPARE_LT(kMeans(points, {3}).best.inertia, 1642.6674 * 1.001);
    }

    void isStableOnlyAtTheTrueCount() {
        const Points points = test::randomBlobs(1000, 8, 4, 10);
        const KMeansResult right = kMeans(points, {4});
        QCOMPARE(adjustedRandIndex(right.best.labels, test::formulaLabels(1000, 4)), 1.0);
        QCOMPARE_GT(right.stability, 0.9);
        QCOMPARE_LT(kMeans(points, {9}).stability, 0.8);
    }

    void leavesCentresEmptyForIdenticalPoints() {
        const KMeansResult result = kMeans(Points(3, 2), {5});
        QCOMPARE(result.best.labels, (Labels{0, 0, 0}));
        QCOMPARE(result.best.centres, Points(5, 2));
    }

    void doesNotDependOnTheThreads() {
        const Points points = test::randomBlobs(2000, 6, 1, 0);
        const KMeansResult onAll = kMeans(points, {7});
        const ThreadLimit oneThread(1);
        QCOMPARE(kMeans(points, {7}).best.centres, onAll.best.centres);
    }

    void numbersClustersByFallingSize() {
        QCOMPARE(numberedBySize({5, 2, 2, 0, 5, 2, 7}), (Labels{1, 0, 0, 2, 1, 0, 3}));
    }
};

MURMR_TEST(KMeansTest)

} // namespace murmr

#include "kmeans_test.moc"
