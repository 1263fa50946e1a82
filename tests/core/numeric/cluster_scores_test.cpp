#include "core/base/unknown.h"
#include "core/numeric/cluster_scores.h"
#include "tests/core/numeric/support/numeric_support.h"
#include "tests/support/runner.h"

namespace murmr {

class ClusterScoresTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void randIndexIgnoresTheNumbering() {
        QCOMPARE(adjustedRandIndex({0, 0, 1, 2}, {3, 3, 0, 1}), 1.0);
        QCOMPARE(adjustedRandIndex({0, 0, 0}, {1, 1, 1}), 1.0);
    }

    void randIndexOfASmallCase() {
        // No pair is together in both; chance has 2·2 / 6, and the best is 2.
        QCOMPARE(adjustedRandIndex({0, 0, 1, 1}, {0, 1, 0, 1}), -0.5);
    }

    void silhouetteOfASmallCase() {
        // (4 − 1) / 4, (3 − 1) / 3, and 0 for the point on its own.
        QCOMPARE(silhouette(Points(1, std::vector<float>{0, 1, 4}), {0, 0, 2}), (3.0 / 4 + 2.0 / 3) / 3);
    }

    void silhouetteEqualsScikitLearn() {
        const Points points = test::formulaPoints(700, 5, 3, 1.5);
        test::forEachInstructionSet([&] {
            QCOMPARE_LT(std::abs(silhouette(points, test::formulaLabels(700, 3)) - 0.19692801), 1e-6);
        });
    }

    void silhouetteNeedsTwoClusters() {
        QVERIFY(!isKnown(silhouette(Points(3, 2), {1, 1, 1})));
        QVERIFY(!isKnown(silhouette({}, {})));
        QCOMPARE(silhouette(Points(4, 2), {0, 0, 1, 1}), 0.0);
    }
};

MURMR_TEST(ClusterScoresTest)

} // namespace murmr

#include "cluster_scores_test.moc"
