#include "core/coding/coefficients.h"

#include "core/base/text.h"
#include "core/statistics/mathematics/descriptive.h"

#include <algorithm>
#include <random>

namespace murmr::coding {
namespace {

constexpr double normalQuantile975 = 1.959963984540054;
constexpr int resampleCount = 2000;

/// Every coefficient here is (observed − expected) / (1 − expected).
struct Concord {
    double observed = unknown;
    double expected = unknown;

    double beyondChance(double share) const {
        return expected < 1 - stats::roundingError ? (share - expected) / (1 - expected) : unknown;
    }
};

int windowsIn(const Ratings& ratings) {
    int total = 0;
    for (const auto& [row, count] : ratings) {
        total += count;
    }
    return total;
}

Concord cohenConcord(const Ratings& ratings) {
    const double total = windowsIn(ratings);
    std::map<int, std::pair<double, double>> margins;
    Concord concord{0, 0};
    for (const auto& [row, count] : ratings) {
        concord.observed += row[0] == row[1] ? count : 0;
        margins[row[0]].first += count;
        margins[row[1]].second += count;
    }
    for (const auto& [category, counts] : margins) {
        concord.expected += counts.first * counts.second;
    }
    return {concord.observed / total, concord.expected / (total * total)};
}

/// For Fleiss, chance draws two of all labels with replacement, and for Krippendorff without.
Concord pooledConcord(const Ratings& ratings, int withheld) {
    std::map<int, double> uses;
    double total = 0;
    Concord concord{0, 0};
    for (const auto& [row, count] : ratings) {
        for (const int category : row) {
            const auto others = static_cast<double>(std::ranges::count(row, category) - 1);
            concord.observed += count * others / static_cast<double>(row.size() - 1);
            uses[category] += count;
            total += count;
        }
    }
    for (const auto& [category, count] : uses) {
        concord.expected += count * (count - withheld);
    }
    return {concord.observed / total, concord.expected / (total * (total - withheld))};
}

Score coefficient(const Ratings& ratings, const std::function<Concord(const Ratings&)>& concordOf) {
    const double n = windowsIn(ratings);
    if (n == 0) {
        return {.reason = QT_TRANSLATE_NOOP("murmr::Text", "They have labelled no window in common.")};
    }
    const Concord concord = concordOf(ratings);
    const double value = concord.beyondChance(concord.observed);
    if (!isKnown(value)) {
        return {
            .n = n,
            .reason = QT_TRANSLATE_NOOP(
                "murmr::Text", "They used one label throughout, so agreement cannot be told from chance.")};
    }
    const Score plain = proportion(concord.observed * n, n);
    return withBootstrap(
        {value, std::max(concord.beyondChance(plain.low), -1.0), concord.beyondChance(plain.high), n},
        ratings, [&](const Ratings& resample) {
            const Concord again = concordOf(resample);
            return again.beyondChance(again.observed);
        });
}

} // namespace

Score proportion(double hits, double count) {
    if (count <= 0) {
        return {.reason = QT_TRANSLATE_NOOP("murmr::Text", "No labelled window counts towards it.")};
    }
    const double square = normalQuantile975 * normalQuantile975;
    const double middle = (hits + square / 2) / (count + square);
    const double reach =
        normalQuantile975 * std::sqrt(hits * (count - hits) / count + square / 4) / (count + square);
    return {hits / count, hits > 0 ? middle - reach : 0, hits < count ? middle + reach : 1, count};
}

Score f1Score(double hits, double falseAlarms, double misses) {
    Score score = proportion(hits, hits + falseAlarms + misses);
    for (double* share : {&score.value, &score.low, &score.high}) {
        *share = 2 * *share / (1 + *share);
    }
    return score;
}

Score weightedMean(std::span<const Score> scores, std::span<const double> weights) {
    double total = 0;
    Score sum{0, 0, 0};
    for (std::size_t i = 0; i < scores.size(); ++i) {
        if (const Score& score = scores[i]; isKnown(score.value)) {
            total += weights[i];
            sum.value += weights[i] * score.value;
            sum.low = std::hypot(sum.low, weights[i] * (score.value - score.low));
            sum.high = std::hypot(sum.high, weights[i] * (score.high - score.value));
            sum.n += score.n;
        }
    }
    if (total <= 0) {
        return proportion(0, 0);
    }
    return {sum.value / total, (sum.value - sum.low) / total, (sum.value + sum.high) / total, sum.n};
}

Score withBootstrap(Score score, const Ratings& ratings,
                    const std::function<double(const Ratings&)>& statistic) {
    const int total = windowsIn(ratings);
    std::seed_seq seed{total};
    std::mt19937_64 engine(seed);
    Ratings resample = ratings;
    std::vector<double> values(resampleCount);
    for (double& value : values) {
        // Draws a count for each distinct row, so that the cost does not grow with the number of windows.
        int toDraw = total;
        int toDrawFrom = total;
        auto drawn = resample.begin();
        for (const auto& [row, count] : ratings) {
            drawn->second = std::binomial_distribution(toDraw, stats::ratio(count, toDrawFrom))(engine);
            toDraw -= drawn->second;
            toDrawFrom -= count;
            ++drawn;
        }
        value = statistic(resample);
    }
    const double low = stats::quantileOf(values, 0.025);
    const double high = stats::quantileOf(values, 0.975);
    if (high - low > stats::roundingError) {
        score.low = std::min(low, score.value);
        score.high = std::max(high, score.value);
    }
    return score;
}

Score cohenKappa(const Ratings& ratings) {
    return coefficient(ratings, cohenConcord);
}

Score fleissKappa(const Ratings& ratings) {
    return coefficient(ratings, [](const Ratings& rows) { return pooledConcord(rows, 0); });
}

Score krippendorffAlpha(Ratings ratings) {
    std::erase_if(ratings, [](const auto& entry) { return entry.first.size() < 2; });
    return coefficient(ratings, [](const Ratings& rows) { return pooledConcord(rows, 1); });
}

QString Score::reasonText() const {
    return Text::tr(reason.toUtf8().constData());
}

} // namespace murmr::coding
