#pragma once

#include "core/coding/coding_data.h"
#include "core/coding/coefficients.h"

// "Cannot tell" is a missing label in every measure. "None of these" and the user's codes are categories.

namespace murmr::coding {

using Choices = std::map<WindowId, CodeId>;

/// A coder's labels. For the consensus, a window's label is its verdict, or else the one all coders agree on.
Choices choicesOf(const CodingData& codingData, const QString& coder);

/// The windows that coders labelled differently or that have a verdict, by session, pair and time.
std::vector<WindowId> disagreementsIn(const CodingData& codingData);

/// The coders, and the consensus where there are several or it has verdicts.
QStringList judgesOf(const CodingData& codingData);

/// What one run predicted for the windows of its samples. Runs are never mixed in one measure.
struct Basis {
    RunId run{};
    std::vector<SampledPattern> patterns;
    Choices predictions;
};

/// The bases that have labelled windows, starting with that of the most recently drawn sample.
std::vector<Basis> basesOf(const CodingData& codingData);

struct Confusion {
    /// The predicted codes.
    std::vector<CodeId> rows;
    /// The same, and then the other codes that the coder used.
    std::vector<CodeId> columns;
    /// By row and column. Empty cells are left out.
    std::map<std::pair<CodeId, CodeId>, std::vector<WindowId>> cells;

    std::size_t count(CodeId row, CodeId column) const;
};

Confusion confusionOf(const Basis& basis, const Choices& choices);

enum class Measure { Accuracy, WeightedAccuracy, Precision, Recall, F1, Cohen, Fleiss, Krippendorff };

/// Its name in the table.
QString keyOf(Measure measure);
QString titleOf(Measure measure);

inline constexpr QLatin1String theModel("model");

struct Finding {
    Measure measure{};
    /// Both are empty for a measure of all coders.
    QString coder;
    QString other;
    /// Empty for a measure of all patterns.
    QString label;
    Score score;
};

struct Agreement {
    std::vector<Finding> findings;
    /// Sentences on what was left out.
    QStringList remarks;
};

/// Without a basis, only the agreement between coders.
Agreement agreementOf(const CodingData& codingData, const Basis* basis, const Job& job = Job());

} // namespace murmr::coding
