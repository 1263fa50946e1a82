#include "core/temporal/paper/network_loader.h"
#include "tests/core/numeric/support/numeric_support.h"
#include "tests/support/runner.h"

namespace murmr {

class NetworkTest : public QObject {
    Q_OBJECT

    static double relativeError(std::span<const float> actual, std::span<const float> expected) {
        return std::sqrt(squaredDistance(actual, expected) /
                         squaredDistance(std::vector<float>(expected.size()), expected));
    }

private Q_SLOTS:
    void fusedLayersEqualTheStockOnes_data() {
        QTest::addColumn<int>("features");
        QTest::addColumn<int>("seconds");
        QTest::addColumn<int>("batch");
        QTest::newRow("the default, with a ragged last shard") << 7 << 32 << 45;
        QTest::newRow("one of each") << 1 << 4 << 1;
        QTest::newRow("a length that pooling does not divide") << 16 << 13 << 5;
    }

    void fusedLayersEqualTheStockOnes() {
        QFETCH(int, features);
        QFETCH(int, seconds);
        QFETCH(int, batch);
        Points values = test::randomBlobs(batch, features * seconds, 1, 0);
        values[0][1] = NAN;
        const auto windows = test::startsOf(values);
        const Points drawn = test::formulaPoints(batch, latentSize, 1, 0);
        const std::vector centroids(drawn.values().begin(), drawn.values().end());
        // The cluster loss is the larger one, and would hide a fault in the decoder.
        for (const TrainingBatch& step : {TrainingBatch{windows}, TrainingBatch{windows, centroids}}) {
            const auto stock = createNetwork({features, seconds, 3, nullptr, true});
            stock->train(step, 0.01);
            const auto weights = stock->weights();
            const double loss = stock->train(step, 0);
            test::forEachInstructionSet([&] {
                const auto fused = createNetwork({features, seconds});
                fused->setWeights(weights);
                QCOMPARE_LT(std::abs(fused->train(step, 0) / loss - 1), 1e-5);
                QCOMPARE_LT(relativeError(fused->gradient(), stock->gradient()), 1e-4);
            });
        }
    }

    void weighsTheTwoLosses() {
        const Points values = test::randomBlobs(40, 2 * 8, 1, 0);
        const auto windows = test::startsOf(values);
        const auto network = createNetwork({2, 8});
        QCOMPARE(std::ssize(network->weights()), weightCount(2));
        std::vector<float> centroids(windows.size() * latentSize);
        network->embed(windows, centroids.data());
        for (std::size_t i = 0; i < centroids.size(); i += latentSize) {
            centroids[i] += 2;
        }
        const double reconstruction = network->train({windows}, 0);
        QCOMPARE_LT(
            std::abs(network->train({windows, centroids, 0.25}, 0) - (0.75 * reconstruction + 0.25 * 4)),
            1e-5);
    }

    void doesNotReconstructWhatIsUnknown() {
        const std::vector<float> nothing(8, NAN);
        const auto network = createNetwork({1, 8});
        network->setWeights(std::vector(weightCount(1), 0.01F));
        QCOMPARE(network->train({WindowStarts{nothing.data()}}, 0), 0.0);
    }

    void learnsToReconstruct() {
        Points waves(32, 16);
        for (std::size_t i = 0; i < waves.values().size(); ++i) {
            waves.values()[i] = std::sin(0.3F * static_cast<float>(i));
        }
        const auto windows = test::startsOf(waves);
        const auto network = createNetwork({1, 16});
        const double before = network->train({windows}, 0);
        for (int step = 0; step < 150; ++step) {
            network->train({windows}, 3e-3);
        }
        QCOMPARE_LT(network->train({windows}, 0), before / 20);
    }
};

MURMR_TEST(NetworkTest)

} // namespace murmr

#include "network_test.moc"
