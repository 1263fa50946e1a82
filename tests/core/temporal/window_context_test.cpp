#include "core/temporal/window_context.h"
#include "tests/support/runner.h"

namespace murmr {

class WindowContextTest : public QObject {
    Q_OBJECT

    /// The clusters of one group's windows, from the chance of the second of two clusters by pair and moment.
    static Labels settled(const std::vector<std::vector<float>>& pairs, ContextScope scope) {
        WindowContext context;
        std::vector<float> chances;
        for (std::size_t pair = 0; pair < pairs.size(); ++pair) {
            for (std::size_t moment = 0; moment < pairs[pair].size(); ++moment) {
                context.add(pair, moment);
                chances.insert(chances.end(), {1 - pairs[pair][moment], pairs[pair][moment]});
            }
        }
        return settledByContext(Points(2, chances), context, scope);
    }

private Q_SLOTS:
    void aDoubtfulWindowFollowsItsNeighbours() {
        QCOMPARE(settled({{0, 0.6F, 0}}, ContextScope::Pair), (Labels{0, 0, 0}));
        QCOMPARE(settled({{0, 0.6F, 0}}, ContextScope::None), (Labels{0, 1, 0}));
    }

    void aClearWindowStaysAgainstItsWholeGroup() {
        QCOMPARE(settled({{0, 0.98F, 0}, {0, 0, 0}, {0, 0, 0}}, ContextScope::Group),
                 (Labels{0, 1, 0, 0, 0, 0, 0, 0, 0}));
    }

    void otherPairsCountOnlyWhereGroupsChangeAsOne() {
        const std::vector<std::vector<float>> pairs{{0.55F, 0.55F}, {0, 0}, {0, 0}};
        QCOMPARE(settled(pairs, ContextScope::Group), (Labels{0, 0, 0, 0, 0, 0}));
        QCOMPARE(settled(pairs, ContextScope::Pair), (Labels{1, 1, 0, 0, 0, 0}));
    }

    void aChangeOfPhaseStaysInPlace() {
        QCOMPARE(settled({{0, 0, 0.1F, 0.9F, 1, 1}}, ContextScope::Group), (Labels{0, 0, 0, 1, 1, 1}));
    }

    void chancesFollowDistance() {
        const Points centres(1, std::vector{0.0F, 2.0F});
        const Points points(1, std::vector{0.0F, 1.0F});
        const Points chances = chancesOf(points, centres, 0.5F);
        QCOMPARE(chances[0][0] / chances[0][1], std::exp(4.0F));
        QCOMPARE(chances[1][0], 0.5F);
    }
};

MURMR_TEST(WindowContextTest)

} // namespace murmr

#include "window_context_test.moc"
