#include "core/statistics/mathematics/bootstrap.h"
#include "core/statistics/mathematics/contingency.h"
#include "core/statistics/mathematics/correlation.h"
#include "tests/core/statistics/hand_study.h"
#include "tests/support/runner.h"

#include <random>

namespace murmr {

using test::isClose;
using test::Numbers;

class NumericsTest : public QObject {
    Q_OBJECT

    const Numbers m_values{3.5, 1, 4, 1, 5.5, 9, 2, 6};
    const Numbers m_withGaps{unknown, 3.5, 1, 4, 1, unknown, 5.5, 9, 2, 6};

private Q_SLOTS:
    void summarisesTheKnownValues() {
        // numpy.std(ddof=1) and scipy.stats.variation(ddof=1)
        const stats::Summary all = stats::summarise(m_withGaps);
        QVERIFY(isClose({all.count, all.mean, all.deviation, all.variation(), all.range()},
                        {8, 4, 2.7645717829090897, 0.6911429457272725, 8}));
        const stats::Summary one = stats::summarise(Numbers{2});
        QVERIFY(isClose({one.mean, one.deviation, one.range()}, {2, unknown, unknown}));
        QVERIFY(!isKnown(stats::summarise({}).mean));
        QVERIFY(!isKnown(stats::summarise(Numbers{0, 0}).variation()));
    }

    void interpolatesQuantiles() {
        // numpy.quantile
        Numbers found{0, 0.25, 1.0 / 3, 0.5, 0.9, 1};
        std::ranges::transform(found, found.begin(),
                               [&](double share) { return stats::quantileOf(m_withGaps, share); });
        QVERIFY(isClose(found, {1, 1.75, 2.5, 3.75, 6.9, 9}));
        QVERIFY(!isKnown(stats::quantileOf(Numbers{unknown}, 0.5)));
    }

    void measuresEntropyInBits() {
        // scipy.stats.entropy(base=2)
        QCOMPARE(stats::entropyOf(Numbers{5, 0, 2, 9}), 1.3663146570363984);
        QVERIFY(!isKnown(stats::entropyOf(Numbers{0, 0})));
    }

    void sharesRanksAmongTies() {
        // scipy.stats.rankdata
        QCOMPARE(stats::ranksOf(m_values), (Numbers{4, 1.5, 5, 1.5, 6, 8, 3, 7}));
        QCOMPARE(stats::ranksOf(Numbers{0.1 + 0.2, 0.3}), (Numbers{1.5, 1.5}));
    }

    void correlatesRanks() {
        // scipy.stats.spearmanr(nan_policy="omit")
        const auto tied = stats::spearman(m_withGaps, Numbers{0, 2, 7, 1, 8, 0, 2, 8, 1.5, 8.5});
        QVERIFY(isClose({tied.rho, tied.p(), tied.count}, {0.2242465426740479, 0.5934208056467031, 8}));
        const auto close = stats::spearman(Numbers{1, 2, 3, 4, 5, 6}, Numbers{2, 1, 3, 4, 6, 5});
        QVERIFY(isClose({close.rho, close.p()}, {0.8857142857142858, 0.01884548104956266}));
        const auto flat = stats::spearman(Numbers{1, 2, 3}, Numbers{4, 4, 4});
        QVERIFY(isClose({flat.rho, flat.p()}, {unknown, unknown}));
    }

    void correlatesLabelsWithLaterValues() {
        // scipy.stats.pearsonr(labels[:-1] == 1, values[1:]) and (labels[2:] == 0, values[:-2])
        const std::vector<std::int32_t> labels{0, 0, 1, 1, 2, 0, 1, 2};
        QCOMPARE(stats::laggedCrossProducts(labels, 3, m_values, 1).byLabel[1].correlation(),
                 0.029914120179770576);
        QCOMPARE(stats::laggedCrossProducts(labels, 3, m_values, -2).byLabel[0].correlation(),
                 -0.48719876576469023);
        QCOMPARE(stats::laggedCrossProducts(labels, 3, m_values, 9).count, 0.0);
    }

    void testsIndependence() {
        // scipy.stats.chi2_contingency(correction=False) and contingency.association, without the empty lines
        const auto wide = stats::chiSquareOf(Numbers{12, 5, 9, 3, 14, 6, 7, 7, 20, 4, 1, 2}, 3);
        QVERIFY(isClose(
            {wide.statistic, wide.p(), wide.degreesOfFreedom(), wide.smallestExpected, wide.cramersV()},
            {21.709987390195927, 0.0013664319843926546, 6, 2.022222222222222, 0.34729100342024993}));
        const auto gappy = stats::chiSquareOf(Numbers{12, 0, 5, 0, 0, 0, 3, 0, 14}, 3);
        QVERIFY(isClose({gappy.statistic, gappy.p(), gappy.cramersV()},
                        {9.663157894736843, 0.0018800017694650532, 0.5331139899831832}));
        const auto oneBin = stats::chiSquareOf(Numbers{4, 0, 0, 7, 0, 0}, 3);
        QVERIFY(isClose({oneBin.statistic, oneBin.p(), oneBin.cramersV()}, {unknown, unknown, unknown}));
    }

    void cutsIntoThirds() {
        const stats::Tertiles thirds(Numbers{1, 2, 3, 4, 5, 6, 7, unknown});
        Numbers bins{3, 3 + 1e-12, 3.1, 5, 5.1, unknown};
        std::ranges::transform(bins, bins.begin(), [&](double value) { return thirds.binOf(value); });
        QCOMPARE(bins, (Numbers{0, 0, 1, 1, 2, -1}));
    }

    void bootstrapsMeansAndDifferences() {
        // scipy.stats.bootstrap(method="percentile", n_resamples=200000) at levels of 0.978487 and 0.988525
        const stats::BootstrapMean first(Numbers{4.1, 5.3, 2.2, 6.8, 5.9, 3.4, 7.7, 4.6, 5.0, 6.1, 3.9, 9.4},
                                         1);
        const stats::BootstrapMean second(Numbers{2.5, 3.1, 4.4, 1.9, unknown, 3.8, 2.7, 5.2, 3.3}, 2);
        const stats::Estimate mean = first.estimate();
        const stats::Estimate difference = first.minus(second);
        QVERIFY(isClose({mean.value, difference.value}, {5.366666666666667, 5.366666666666667 - 3.3625}));
        QVERIFY(isClose({mean.low, mean.high, difference.low, difference.high},
                        {4.1667, 6.6583, 0.3958, 3.6833}, 0.12));
    }

    void intervalsOfSixSessionsHoldTheMean() {
        std::mt19937_64 engine(3);
        std::normal_distribution<double> normal;
        int held = 0;
        for (int study = 0; study < 1000; ++study) {
            Numbers sample(6);
            std::ranges::generate(sample, [&] { return normal(engine); });
            const stats::Estimate mean = stats::BootstrapMean(sample, study).estimate();
            held += mean.low < 0 && 0 < mean.high ? 1 : 0;
        }
        // Plain percentiles fall well short of this.
        QVERIFY2(held > 905 && held < 980, qPrintable(QString::number(held)));
    }
};

MURMR_TEST(NumericsTest)

} // namespace murmr

#include "numerics_test.moc"
