#include "core/coding/coefficients.h"
#include "tests/core/coding/tables.h"
#include "tests/support/runner.h"

#include <random>

namespace murmr::test {

using namespace coding;

class CoefficientsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void givesWilsonsInterval() {
        const Score score = proportion(71, 100);
        QVERIFY(isNear(score.low, 0.6146) && isNear(score.high, 0.7899));
        QCOMPARE(proportion(0, 20).low, 0.0);
        QVERIFY(isNear(proportion(0, 20).high, 0.1611));
        QVERIFY(!isKnown(proportion(0, 0).value));
    }

    void matchesCohensKappaByHand() {
        // They agree on 0.7, and would on 0.5 by chance. The large-sample interval is 0.15 to 0.65.
        const Score kappa = cohenKappa({{{1, 1}, 20}, {{1, 0}, 5}, {{0, 1}, 10}, {{0, 0}, 15}});
        QCOMPARE(kappa.value, 0.4);
        QCOMPARE(kappa.n, 50.0);
        QVERIFY(isNear(kappa.low, 0.15, 0.03) && isNear(kappa.high, 0.65, 0.03));
    }

    void matchesTheExampleOfFourteenRaters() {
        // From Wikipedia's article on Fleiss' kappa.
        const std::vector<std::array<int, 5>> table{
            {0, 0, 0, 0, 14}, {0, 2, 6, 4, 2}, {0, 0, 3, 5, 6}, {0, 3, 9, 2, 0}, {2, 2, 8, 1, 1},
            {7, 7, 0, 0, 0},  {3, 2, 6, 3, 0}, {2, 5, 3, 2, 2}, {6, 5, 2, 1, 0}, {0, 2, 2, 3, 7}};
        Ratings ratings;
        for (const auto& counts : table) {
            std::vector<int> row;
            for (int category = 0; category < 5; ++category) {
                row.insert(row.end(), counts.at(category), category);
            }
            ++ratings[row];
        }
        QVERIFY(isNear(fleissKappa(ratings).value, 0.210));
    }

    void matchesKrippendorffsExampleWithMissingLabels() {
        // Krippendorff (2011), Computing Krippendorff's Alpha-Reliability: four observers and twelve units.
        const QStringList observers{"123321412...", "1233224125.3", ".3332342251.", "12332441251."};
        Ratings ratings;
        for (int unit = 0; unit < 12; ++unit) {
            std::vector<int> row;
            for (const QString& observer : observers) {
                if (observer[unit].isDigit()) {
                    row.push_back(observer[unit].digitValue());
                }
            }
            ++ratings[row];
        }
        const Score alpha = krippendorffAlpha(ratings);
        QVERIFY(isNear(alpha.value, 0.743));
        QCOMPARE(alpha.n, 11.0);
    }

    void leavesTheUndefinedEmpty() {
        for (const Ratings& ratings : {Ratings{{{3, 3}, 12}}, Ratings()}) {
            for (const Score& score :
                 {cohenKappa(ratings), fleissKappa(ratings), krippendorffAlpha(ratings)}) {
                QVERIFY(!isKnown(score.value) && !isKnown(score.low) && !isKnown(score.high));
                QVERIFY(!score.reason.isEmpty());
            }
        }
    }

    void claimsNoCertaintyFromPerfectAgreement() {
        const Score kappa = cohenKappa({{{0, 0}, 5}, {{1, 1}, 5}});
        QCOMPARE(kappa.value, 1.0);
        QVERIFY(isNear(kappa.low, 0.445, 1e-3));
    }

    void coversTheTrueKappa() {
        // Coders who copy each other in 60% of the windows, and otherwise guess, have a kappa of 0.6.
        std::seed_seq seed{1};
        std::mt19937 engine(seed);
        int covered = 0;
        for (int trial = 0; trial < 100; ++trial) {
            Ratings ratings;
            for (int window = 0; window < 60; ++window) {
                const auto first = static_cast<int>(engine() % 3);
                ++ratings[{first, engine() % 10 < 6 ? first : static_cast<int>(engine() % 3)}];
            }
            const Score kappa = cohenKappa(ratings);
            covered += kappa.low <= 0.6 && 0.6 <= kappa.high ? 1 : 0;
            QVERIFY(kappa.high - kappa.low < 0.45);
        }
        QVERIFY2(covered >= 89, qPrintable(QString::number(covered)));
    }

    void weighsStrataBySize() {
        const Score mean =
            weightedMean(std::array{proportion(9, 10), proportion(5, 10)}, std::array{300.0, 100.0});
        QCOMPARE(mean.value, 0.8);
        QVERIFY(isNear(mean.low, 0.8 - std::hypot(0.75 * (0.9 - 0.5958), 0.25 * (0.5 - 0.2366))));
    }
};

MURMR_TEST(CoefficientsTest)

} // namespace murmr::test

#include "coefficients_test.moc"
