#include "core/temporal/markov/estimates.h"
#include "core/temporal/markov/refinement.h"
#include "core/temporal/markov/state_search.h"
#include "tests/support/runner.h"

#include <random>
#include <set>

namespace murmr::markov {

class MarkovTest : public QObject {
    Q_OBJECT

    static constexpr std::size_t talk = columnOf(Indicator::PairTalk);
    static constexpr std::size_t rhythm = columnOf(Indicator::GazeWithTalk);

    static Points unknownRows(std::size_t count) {
        Points rows(count, indicatorCount);
        std::ranges::fill(rows.values(), static_cast<float>(unknown));
        return rows;
    }

    /// With only the pair's talk known.
    static Points talkSteps(const std::vector<float>& values) {
        Points steps = unknownRows(values.size());
        for (std::size_t step = 0; step < values.size(); ++step) {
            steps[step][talk] = values[step];
            steps[step][talk + 1] = 0;
        }
        return steps;
    }

    /// Of a path and the steps together, straight from the model's definition.
    static double densityOf(const Chain& chain, const Sequence& sequence, const Labels& path) {
        double density = 1;
        for (std::size_t step = 0; step < path.size(); ++step) {
            const double rate =
                step == 0 || sequence.phases[step] != sequence.phases[step - 1] ? 1 : chain.drawRate;
            density *= rate * chain.odds[sequence.phases[step]][path[step]] +
                       (step > 0 && path[step] == path[step - 1] ? 1 - rate : 0);
            for (const std::size_t column : {talk, rhythm}) {
                if (const double offset = (*sequence.steps)[step][column] - chain.means[path[step]][column];
                    isKnown(offset)) {
                    density *= std::exp(-offset * offset / chain.covariance[column][column] / 2);
                }
            }
        }
        return density;
    }

private Q_SLOTS:
    void decodesAsTryingEveryPathDoes() {
        constexpr std::size_t length = 7;
        const Labels phases{0, 0, 0, 0, 1, 1, 1};
        std::mt19937_64 random(1);
        std::uniform_real_distribution<float> draw;
        for (int round = 0; round < 20; ++round) {
            Chain chain{talkSteps({0.1F, 0.5F, 0.9F}), Points(indicatorCount, indicatorCount),
                        Points(3, std::array{0.6F, 0.3F, 0.1F, 0.1F, 0.1F, 0.8F}), 0.02F};
            for (std::size_t column = 0; column < indicatorCount; ++column) {
                chain.covariance[column][column] = 0.02F;
            }
            std::vector<float> values(length);
            std::ranges::generate(values, [&] { return draw(random); });
            Points steps = talkSteps(values);
            for (std::size_t i = 0; i < 3; ++i) {
                chain.means[i][rhythm] = draw(random);
                steps[random() % length][rhythm] = draw(random);
            }
            std::ranges::copy(unknownRows(1)[0], steps[random() % length].begin());
            const Sequence sequence{&steps, phases};

            Points expected(length, 3);
            double total = 0;
            double best = 0;
            std::vector<std::pair<Labels, double>> paths;
            for (int code = 0; code < 3 * 3 * 3 * 3 * 3 * 3 * 3; ++code) {
                Labels path(length);
                std::ranges::generate(path, [rest = 3 * code]() mutable { return (rest /= 3) % 3; });
                paths.emplace_back(path, densityOf(chain, sequence, path));
                total += paths.back().second;
                best = std::max(best, paths.back().second);
            }
            for (const auto& [path, density] : paths) {
                for (std::size_t step = 0; step < length; ++step) {
                    expected[step][path[step]] += static_cast<float>(density / total);
                }
            }
            const Decoder decoder(chain);
            QVERIFY(std::ranges::equal(decoder.posterior(sequence).values(), expected.values(),
                                       [](float a, float b) { return std::abs(a - b) < 1e-3; }));
            // The path takes staying to cost nothing, which is true to within the draw rate.
            QCOMPARE_GT(densityOf(chain, sequence, decoder.likeliestPath(sequence)),
                        best * std::pow(1 - chain.drawRate, length));
        }
    }

    void estimatesFromPathsWorkedByHand() {
        const Points steps = talkSteps({0, 0.2F, 0.2F, 0.4F, 1, 1});
        Options options{.batch = 4s, .toleranceWeight = 1, .shortestEpisode = 6s};
        options.tolerances.at(talk) = {0.2};
        const Estimates estimates(std::array{Sequence{&steps}}, {{0, 0, 0, 0, 2, 2}}, 1, options);
        QCOMPARE(estimates.usedStates(), 2U);
        QVERIFY(estimates.canStand(0) && !estimates.canStand(2));
        const Chain chain = estimates.chain();
        QCOMPARE(chain.means[0][talk], 0.2F);
        QCOMPARE(chain.odds[0][1], 1 / 3.0F);
        QCOMPARE(estimates.changeRate(), 2 / 6.0);
        QVERIFY(!isKnown(chain.means[0][rhythm]));
        // Two batches that are 0.2 off, two steps that are, and a tolerance of 0.2.
        QCOMPARE(chain.covariance[talk][talk], (0.08F + 0.08F) / 6 + 0.04F);
        // The first state's noise of 0.02 a step, in a mean over the other's two steps.
        QCOMPARE(static_cast<float>(estimates.distances(2, 0, true)[1]), 0.64F / (0.04F + 0.01F));
    }

    void refiningSettlesTheMeansFromEitherSide() {
        std::mt19937_64 random(3);
        std::normal_distribution<float> noise(0, 0.5F);
        std::vector<float> values(6000);
        for (std::size_t step = 0; step < values.size(); ++step) {
            values[step] = (step / 100 % 3 == 0 ? 1.0F : 0.0F) + noise(random);
        }
        const Points steps = talkSteps(values);
        Points covariance(indicatorCount, indicatorCount);
        covariance[talk][talk] = covariance[talk + 1][talk + 1] = 0.25F;
        for (const std::vector<float>& start : {std::vector{-0.3F, 0.4F}, {0.4F, 1.3F}}) {
            const Chain chain =
                refined({talkSteps(start), covariance, Points(2, std::array{0.5F, 0.5F}), 0.01F},
                        std::array{Sequence{&steps}}, {}, Job());
            QCOMPARE_LT(std::abs(chain.means[0][talk]) + std::abs(chain.means[1][talk] - 1), 0.05F);
            QCOMPARE_LT(std::abs(chain.odds[0][1] - 1 / 3.0F), 0.01F);
            QVERIFY(!isKnown(chain.means[0][rhythm]));
        }
    }

    void findsAsManyStatesAsAreDistinct_data() {
        QTest::addColumn<std::vector<float>>("levels");
        QTest::addColumn<std::size_t>("distinct");
        QTest::newRow("one") << std::vector{0.5F} << std::size_t{1};
        QTest::newRow("two within the tolerance") << std::vector{0.4F, 0.55F} << std::size_t{1};
        QTest::newRow("three") << std::vector{0.0F, 1.0F, 2.0F} << std::size_t{3};
    }

    void findsAsManyStatesAsAreDistinct() {
        QFETCH(std::vector<float>, levels);
        QFETCH(std::size_t, distinct);
        std::mt19937_64 random(2);
        std::normal_distribution<float> noise(0, 0.3F);
        std::vector<float> values(3000);
        for (std::size_t step = 0; step < values.size(); ++step) {
            values[step] = levels[step / 50 % levels.size()] + noise(random);
        }
        const Points steps = talkSteps(values);
        const TrainingData data{{{&steps}}};
        const StateSearch search = searchStates(data, {}, Job());
        QCOMPARE(search.distinct, distinct);
        const Labels path = Decoder(chainWith(5, search, data, {}, Job())).likeliestPath({&steps});
        QCOMPARE(std::set(path.begin(), path.end()).size(), 5U);
    }
};

MURMR_TEST(MarkovTest)

} // namespace murmr::markov

#include "markov_test.moc"
