#pragma once

#include "core/base/unknown.h"

#include <QString>

#include <functional>
#include <map>
#include <span>
#include <vector>

namespace murmr::coding {

/// A measure with its 95% interval.
struct Score {
    double value = unknown;
    double low = unknown;
    double high = unknown;
    /// The windows that it rests on.
    double n = 0;
    /// Why it is undefined, as an English sentence for tables.
    QString reason;

    /// The same in the user's language.
    QString reasonText() const;
};

/// With Wilson's interval.
Score proportion(double hits, double count);

/// With Wilson's interval of hits / (hits + errors), of which F1 is a rising function.
Score f1Score(double hits, double falseAlarms, double misses);

/// Of the scores that are defined. Their intervals are joined by squaring and adding (MOVER).
Score weightedMean(std::span<const Score> scores, std::span<const double> weights);

/// How many windows got each row of categories. A coder who gave none has no place in the row.
using Ratings = std::map<std::vector<int>, int>;

/// The score with the percentile interval of `statistic` over seeded resamples of the windows. Where those
/// all come out the same, as under perfect agreement, it keeps the interval that it has.
Score withBootstrap(Score score, const Ratings& ratings,
                    const std::function<double(const Ratings&)>& statistic);

/// Each row must hold two ratings.
Score cohenKappa(const Ratings& ratings);
/// All rows must hold the same number of ratings, at least two.
Score fleissKappa(const Ratings& ratings);
/// Uses the nominal metric. Rows with a single rating are ignored.
Score krippendorffAlpha(Ratings ratings);

} // namespace murmr::coding
