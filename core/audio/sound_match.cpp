#include "core/audio/sound_match.h"

#include "core/audio/offset_search.h"

namespace murmr::audio {
namespace {

constexpr int lagReach = 8;
constexpr float leastCorrelation = 0.22F;

/// A few seconds of the second file, against the first around where the clock puts them.
struct Comparison {
    /// At the lag that correlates best, if that is well enough.
    std::optional<Tie> tie;
    /// The product of the norms of the two excerpts.
    double activity = 0;
    /// The sum of the products of the onsets at the clock's own lag, and the sum of their squares.
    double sum = 0;
    double sumOfSquares = 0;
};

Comparison compare(const Onsets& first, const Onsets& second, int firstStart, int secondStart, int length) {
    const auto excerpt = second.segment(secondStart, length);
    const auto opposite = first.segment(firstStart, length);
    Eigen::Array<float, 2 * lagReach + 1, 1> products;
    for (int lag = -lagReach; lag <= lagReach; ++lag) {
        products[lag + lagReach] = first.segment(firstStart + lag, length).dot(excerpt);
    }
    Comparison result{.activity = excerpt.norm() * opposite.norm(),
                      .sum = products[lagReach],
                      .sumOfSquares = excerpt.cwiseProduct(opposite).squaredNorm()};
    int best = 0;
    const float peak = products.maxCoeff(&best);
    if (best > 0 && best < 2 * lagReach && result.activity > 0 && peak > leastCorrelation * result.activity) {
        // The top of a parabola through the peak and its neighbours.
        const double between = (products[best + 1] - products[best - 1]) /
                               (2.0 * (2.0 * peak - products[best - 1] - products[best + 1]));
        result.tie = {
            timeOfFrame(firstStart + length / 2 + best - lagReach) + fromSeconds(between / frameRate),
            timeOfFrame(secondStart + length / 2), std::min(std::pow(peak / result.activity, 2), 1.0),
            std::tanh(2 * std::log(opposite.norm() / excerpt.norm()))};
    }
    return result;
}

Interval overlapOf(const Onsets& first, const Onsets& second, const Clock& clock) {
    const Interval inFirst{timeOfFrame(lagReach + 2), timeOfFrame(first.size() - lagReach - 2)};
    return inverted(clock).toShared(inFirst).clippedTo({{}, timeOfFrame(second.size())});
}

SoundMatch judge(const Onsets& first, const Onsets& second, const Clock& clock, Time tolerance) {
    SoundMatch match{.clock = clock, .overlap = overlapOf(first, second, clock)};
    if (match.overlap.length() < 1s) {
        return match;
    }
    const int frames = nearestFrame(match.overlap.length()) - 1;
    const int length = frames / std::max(frames / (4 * frameRate), 3);
    Comparison total;
    for (int done = 0; done + length <= frames; done += length) {
        const int start = nearestFrame(match.overlap.start) + done;
        const int opposite = nearestFrame(clock.toShared(timeOfFrame(start + length / 2))) - length / 2;
        const Comparison part =
            compare(first, second, std::clamp<int>(opposite, lagReach, first.size() - length - lagReach),
                    start, length);
        total.activity += part.activity;
        total.sum += part.sum;
        total.sumOfSquares += part.sumOfSquares;
        if (part.tie &&
            std::chrono::abs(clock.toShared(part.tie->inSecond) - part.tie->inFirst) <= tolerance) {
            match.ties.push_back(*part.tie);
            match.agreement += part.activity;
        }
    }
    if (!match.ties.empty() && total.sumOfSquares > 0) {
        match.agreement /= total.activity;
        match.significance = total.sum / std::sqrt(total.sumOfSquares);
    }
    return match;
}

/// A lag picked as the best of a hundred thousand needs far higher significance than an expected one.
bool isConvincing(const SoundMatch& match, Time shorterFile) {
    // One short passage in common can make up much of a short overlap.
    const bool isSignificant = (match.agreement > 0.9 && match.significance > 7.2) ||
                               (match.isThroughout() && match.significance > 9) ||
                               (match.ties.size() >= 8 && match.significance > 12);
    return match.confirmsExpectation() && isSignificant && match.ties.size() >= 3 &&
           match.overlap.length() >= std::min<Time>(shorterFile / 2, 20s);
}

} // namespace

bool SoundMatch::confirmsExpectation() const {
    return agreement > 0.45 && significance > 5;
}

SoundMatch matchNear(const Onsets& first, const Onsets& second, const Clock& guess) {
    Clock clock = guess;
    for (const Time tolerance : {80ms, 30ms}) {
        const TiedFiles pair{0, 1, judge(first, second, clock, tolerance).ties};
        if (pair.ties.empty()) {
            return {guess};
        }
        clock = fitClocks(2, std::span(&pair, 1))[1];
    }
    return judge(first, second, clock, 25ms);
}

std::optional<SoundMatch> findMatch(const Onsets& first, const Onsets& second, const Clock& expected,
                                    const Job& job) {
    const Time shorterFile = timeOfFrame(std::min(first.size(), second.size()));
    SoundMatch asExpected = matchNear(first, second, expected);
    if (asExpected.isThroughout() && isConvincing(asExpected, shorterFile)) {
        return asExpected;
    }
    std::vector<SoundMatch> matches;
    for (const Clock& guess : searchOffsets(first, second, job)) {
        job.checkpoint();
        if (SoundMatch match = matchNear(first, second, guess); isConvincing(match, shorterFile)) {
            matches.push_back(std::move(match));
        }
    }
    if (matches.empty()) {
        const bool staysPut = disagreement(asExpected.clock, expected, asExpected.overlap) < 30ms;
        return asExpected.confirmsExpectation() && staysPut ? std::optional(asExpected) : std::nullopt;
    }
    // Sound that repeats, as looped music does, lines up in several ways.
    const SoundMatch& best = *std::ranges::max_element(matches, {}, &SoundMatch::significance);
    const bool hasRival = std::ranges::any_of(matches, [&](const SoundMatch& other) {
        return disagreement(other.clock, best.clock, best.overlap) > 100ms &&
               other.significance > 0.8 * best.significance && other.agreement + best.agreement > 1.2;
    });
    return hasRival ? std::nullopt : std::optional(best);
}

} // namespace murmr::audio
