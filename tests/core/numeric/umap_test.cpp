#include "core/base/parallel.h"
#include "core/numeric/cluster_scores.h"
#include "core/numeric/kmeans.h"
#include "core/numeric/umap.h"
#include "tests/core/numeric/support/numeric_support.h"
#include "tests/support/runner.h"

namespace murmr {

class UmapTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void trustworthinessEqualsScikitLearn() {
        const Points points = test::formulaPoints(700, 5, 3, 1.5);
        // Some of the points coincide, and ties are ranked differently.
        QCOMPARE_LT(std::abs(test::trustworthiness(points, points.columns(allIndices(3))) - 0.98358543),
                    1e-4);
    }

    void keepsNeighboursAsUmapLearnDoes() {
        const Points points = test::formulaPoints(500, 8, 6, 4);
        // What umap-learn 0.5 reaches on these points.
        constexpr double ofUmapLearn = 0.9883;
        test::forEachInstructionSet(
            [&] { QCOMPARE_GT(test::trustworthiness(points, umap(points, {})), ofUmapLearn - 0.01); });
    }

    void keepsClustersApartAlsoWhereItFitsASample() {
        const Points map = umap(test::randomBlobs(2000, 8, 4, 12), {.mostFitted = 600});
        QCOMPARE(adjustedRandIndex(kMeans(map, {4}).best.labels, test::formulaLabels(2000, 4)), 1.0);
    }

    void dependsOnTheSeedAndNotOnTheThreads() {
        const Points points = test::randomBlobs(1500, 4, 2, 3);
        const Points map = umap(points, {});
        QVERIFY(umap(points, {.seed = 1}) != map);
        const ThreadLimit oneThread(1);
        QCOMPARE(umap(points, {}), map);
    }

    void takesFewOrIdenticalPoints() {
        for (const std::size_t count : {0, 1, 2, 3, 14, 17, 300}) {
            for (const Points& points : {Points(count, 16), test::randomBlobs(count, 2, 1, 0)}) {
                const Points map = umap(points, {});
                QCOMPARE(map.size(), count);
                QVERIFY(std::ranges::all_of(map.values(), [](float value) { return std::abs(value) < 100; }));
            }
        }
    }
};

MURMR_TEST(UmapTest)

} // namespace murmr

#include "umap_test.moc"
