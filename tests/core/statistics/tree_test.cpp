#include "core/statistics/mathematics/tree_shapley.h"
#include "core/statistics/tables/pattern_rules.h"
#include "tests/core/statistics/hand_study.h"
#include "tests/support/runner.h"

#include <numeric>
#include <random>

namespace murmr {

using test::isClose;
using test::Numbers;

/// The references are sklearn.tree.DecisionTreeClassifier(max_depth=3) and shap.TreeExplainer on these
/// points.
class TreeTest : public QObject {
    Q_OBJECT

    Points m_points{2000, 4};
    Labels m_labels;
    stats::DecisionTree m_tree;

private Q_SLOTS:
    void initTestCase() {
        std::minstd_rand engine(1);
        for (std::size_t i = 0; i < m_points.size(); ++i) {
            std::array<double, 4> point{};
            std::ranges::generate(point, [&] { return static_cast<double>(engine() % 1000) / 100; });
            std::ranges::copy(point, m_points[i].begin());
            const int lower = point[0] > 3 && point[1] + point[2] > 9 ? 1 : 0;
            const int planted = point[0] > 7 ? 2 : lower;
            m_labels.push_back(engine() % 5 == 0 ? static_cast<int>(engine() % 3) : planted);
        }
        m_tree = stats::TreeGrower(m_points).grow(m_labels, 3, 3);
    }

    void growsTheReferenceTree() {
        std::vector<Numbers> counts;
        std::ranges::transform(m_tree.leaves, std::back_inserter(counts), &stats::TreeRegion::counts);
        QCOMPARE(counts, (std::vector<Numbers>{{0, 0, 1},
                                               {562, 37, 43},
                                               {256, 178, 21},
                                               {40, 240, 24},
                                               {0, 2, 0},
                                               {21, 17, 351},
                                               {20, 16, 171}}));
        const auto& ranges = m_tree.leaves[3].ranges;
        QCOMPARE(ranges.size(), 2U);
        QVERIFY(isClose({ranges[0].low, ranges[0].high, ranges[1].low}, {3.005, 6.99, 6.105}, 1e-6));
    }

    void simplifiesWithoutChangingAPrediction() {
        QCOMPARE(m_tree.rules.size(), 6U);
        int right = 0;
        for (std::size_t i = 0; i < m_points.size(); ++i) {
            right += m_tree.predict(m_points[i]) == m_labels[i] ? 1 : 0;
        }
        QCOMPARE(right, 1583);
    }

    void givesTheReferenceShapleyValues() {
        QVERIFY(isClose(stats::shapleyValues(m_tree, m_points[0]),
                        {4.69832941615e-01, -4.48821217359e-02, 3.90337083509e-05, 8.99554512289e-04,
                         -2.35531357461e-01, 4.85731940513e-02, -4.68661176496e-04, 5.92233397770e-05,
                         -2.34301584154e-01, -3.69107231531e-03, 4.29627468145e-04, -9.58777852066e-04}));
        Numbers meanSizes(12);
        for (std::size_t i = 0; i < m_points.size(); ++i) {
            std::ranges::transform(meanSizes, stats::shapleyValues(m_tree, m_points[i]), meanSizes.begin(),
                                   [](double sum, double value) { return sum + std::abs(value) / 2000; });
        }
        QVERIFY(
            isClose(meanSizes, {2.73908919851e-01, 7.32520187952e-02, 1.32323379229e-04, 9.36423654210e-04,
                                2.32648313338e-01, 7.68556724230e-02, 1.90979312023e-03, 6.16506676260e-05,
                                3.39423914073e-01, 9.06530847280e-03, 1.77746974100e-03, 9.98074321836e-04}));
    }

    void doesNotSplitIdenticalPoints() {
        const Points same(4, 2);
        const stats::TreeGrower grower(same);
        const Labels labels{0, 1, 1, -1};
        const stats::DecisionTree tree = grower.grow(labels, 2, 3);
        QCOMPARE(tree.leaves.at(0).counts, (Numbers{1, 2}));
        QCOMPARE(stats::shapleyValues(tree, same[0]), Numbers(4));
        QVERIFY(stats::patternRules(grower, {0, 1, 1, 1}, 2, Job()).empty());
    }

    void givesARuleToMorePatternsThanOneTreeHasLeaves() {
        Points line(10, 1);
        Labels labels(10);
        std::iota(labels.begin(), labels.end(), 0);
        std::ranges::copy(labels, line.values().begin());
        const auto rules = stats::patternRules(stats::TreeGrower(line), labels, 10, Job());
        QCOMPARE(rules.size(), 10U);
        QVERIFY(rules[6].isFromOwnTree);
        const std::array features{Feature::DistanceMean};
        QCOMPARE(stats::ruleFormula(rules[6], features), "dist_mean > 5.5 and dist_mean <= 6.5");
    }
};

MURMR_TEST(TreeTest)

} // namespace murmr

#include "tree_test.moc"
