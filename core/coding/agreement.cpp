#include "core/coding/agreement.h"

#include "core/base/text.h"

namespace murmr::coding {
namespace {

Choices withoutUnclear(Choices choices) {
    std::erase_if(choices, [](const auto& choice) { return choice.second == cannotTell; });
    return choices;
}

Ratings pairedRatings(const Choices& first, const Choices& second) {
    Ratings ratings;
    for (const auto& [window, code] : first) {
        if (const auto other = second.find(window); other != second.end()) {
            ++ratings[{static_cast<int>(code), static_cast<int>(other->second)}];
        }
    }
    return ratings;
}

/// One for each pattern, from rows of a label and a prediction. The coder is taken to be right.
std::vector<Score> patternScores(Measure measure, const Ratings& ratings,
                                 const std::vector<CodeId>& patterns) {
    std::vector<Score> scores;
    for (const CodeId pattern : patterns) {
        double hits = 0;
        double labelled = 0;
        double predicted = 0;
        for (const auto& [row, count] : ratings) {
            const bool isLabelled = row[0] == static_cast<int>(pattern);
            const bool isPredicted = row[1] == static_cast<int>(pattern);
            hits += isLabelled && isPredicted ? count : 0;
            labelled += isLabelled ? count : 0;
            predicted += isPredicted ? count : 0;
        }
        scores.push_back(measure == Measure::F1
                             ? f1Score(hits, predicted - hits, labelled - hits)
                             : proportion(hits, measure == Measure::Precision ? predicted : labelled));
    }
    return scores;
}

Score macroAverage(Measure measure, const Ratings& ratings, const std::vector<CodeId>& patterns) {
    const std::vector<double> even(patterns.size(), 1);
    const auto meanOf = [&](const Ratings& rows) {
        return weightedMean(patternScores(measure, rows, patterns), even);
    };
    // One error lowers the F1 of two patterns, so theirs are not independent.
    return measure == Measure::F1 ? withBootstrap(meanOf(ratings), ratings,
                                                  [&](const Ratings& rows) { return meanOf(rows).value; })
                                  : meanOf(ratings);
}

Score weightedAccuracy(const Ratings& ratings, const Basis& basis) {
    // Patterns that have come to share a code are one.
    std::map<CodeId, double> sizeOfCode;
    for (const SampledPattern& pattern : basis.patterns) {
        sizeOfCode[pattern.code] += static_cast<double>(pattern.windowCount);
    }
    std::vector<CodeId> patterns;
    std::vector<double> sizes;
    for (const auto& [code, size] : sizeOfCode) {
        if (size > 0) {
            patterns.push_back(code);
            sizes.push_back(size);
        }
    }
    const std::vector<Score> precisions = patternScores(Measure::Precision, ratings, patterns);
    const Score mean = weightedMean(precisions, sizes);
    return std::ranges::all_of(precisions, isKnown, &Score::value)
               ? mean
               : Score{.n = mean.n,
                       .reason = QT_TRANSLATE_NOOP("murmr::Text", "Some pattern has no labelled window.")};
}

void compareWithModel(Agreement& agreement, const CodingData& codingData, const Basis& basis,
                      const QString& coder) {
    const Ratings ratings = pairedRatings(withoutUnclear(choicesOf(codingData, coder)), basis.predictions);
    const auto add = [&](Measure measure, const Score& score, const QString& label = {}) {
        agreement.findings.push_back({measure, coder, theModel, label, score});
    };
    double hits = 0;
    double total = 0;
    for (const auto& [row, count] : ratings) {
        hits += row[0] == row[1] ? count : 0;
        total += count;
    }
    add(Measure::Accuracy, proportion(hits, total));
    add(Measure::WeightedAccuracy, weightedAccuracy(ratings, basis));
    add(Measure::Cohen, cohenKappa(ratings));
    const std::vector<CodeId> patterns = confusionOf(basis, {}).rows;
    for (const Measure measure : {Measure::Precision, Measure::Recall, Measure::F1}) {
        Score macro = macroAverage(measure, ratings, patterns);
        macro.n = total;
        add(measure, macro);
        for (std::size_t i = 0; const Score& score : patternScores(measure, ratings, patterns)) {
            add(measure, score, codingData.code(patterns[i++]).name);
        }
    }
}

void compareCoders(Agreement& agreement, const CodingData& codingData, const Job& job) {
    const QStringList coders = codingData.coders();
    std::vector<Choices> choices;
    std::map<WindowId, std::vector<int>> rows;
    for (const QString& coder : coders) {
        for (const auto& [window, code] :
             choices.emplace_back(withoutUnclear(choicesOf(codingData, coder)))) {
            rows[window].push_back(static_cast<int>(code));
        }
    }
    for (int first = 0; first < coders.size(); ++first) {
        for (int second = first + 1; second < coders.size(); ++second) {
            job.checkpoint();
            // Picks a canonical order of the two coders, so that the resamples do not depend on their names.
            const Ratings ratings = std::min(pairedRatings(choices[first], choices[second]),
                                             pairedRatings(choices[second], choices[first]));
            agreement.findings.push_back(
                {Measure::Cohen, coders[first], coders[second], {}, cohenKappa(ratings)});
        }
    }
    Ratings all;
    Ratings complete;
    for (auto& [window, row] : rows) {
        std::ranges::sort(row);
        ++all[row];
        if (std::ssize(row) == coders.size()) {
            ++complete[row];
        }
    }
    const Score alone{.reason = QT_TRANSLATE_NOOP("murmr::Text", "It takes two coders.")};
    const bool areSeveral = coders.size() > 1;
    agreement.findings.push_back(
        {.measure = Measure::Fleiss, .score = areSeveral ? fleissKappa(complete) : alone});
    agreement.findings.push_back(
        {.measure = Measure::Krippendorff, .score = areSeveral ? krippendorffAlpha(all) : alone});
}

QStringList omissionsOf(const CodingData& codingData, const Basis* basis) {
    qsizetype unclear = 0;
    qsizetype unpredicted = 0;
    for (const QString& coder : codingData.coders()) {
        for (const auto& [window, answer] : codingData.labels.at(coder)) {
            unclear += answer.code == cannotTell ? 1 : 0;
            unpredicted += basis == nullptr || !basis->predictions.contains(window) ? 1 : 0;
        }
    }
    const qsizetype open = std::ranges::count_if(disagreementsIn(codingData), [&](WindowId window) {
        return codingData.answerOf(consensus, window) == nullptr;
    });
    QStringList remarks;
    for (const auto& [count, remark] :
         {std::pair(unclear, Text::tr("Labels of “cannot tell”, which count as missing: %1.")),
          {unpredicted,
           Text::tr("Labels on windows without a prediction of this run, which count only between "
                    "coders: %1.")},
          {open, Text::tr("Disagreements without a verdict, which the consensus leaves out: %1.")}}) {
        if (count > 0) {
            remarks << remark.arg(count);
        }
    }
    return remarks;
}

} // namespace

QString keyOf(Measure measure) {
    return std::array{"accuracy", "weighted_accuracy", "precision",    "recall",
                      "f1",       "cohen_kappa",       "fleiss_kappa", "krippendorff_alpha"}
        .at(static_cast<int>(measure));
}

QString titleOf(Measure measure) {
    return std::array{Text::tr("Accuracy"),  Text::tr("Weighted accuracy"),
                      Text::tr("Precision"), Text::tr("Recall"),
                      Text::tr("F1"),        Text::tr("Cohen's κ"),
                      Text::tr("Fleiss' κ"), Text::tr("Krippendorff's α")}
        .at(static_cast<int>(measure));
}

Agreement agreementOf(const CodingData& codingData, const Basis* basis, const Job& job) {
    if (codingData.labels.empty()) {
        return {{}, {Text::tr("There are no labels yet.")}};
    }
    Agreement agreement{{}, omissionsOf(codingData, basis)};
    for (const QString& coder : basis != nullptr ? judgesOf(codingData) : QStringList()) {
        job.checkpoint();
        compareWithModel(agreement, codingData, *basis, coder);
    }
    compareCoders(agreement, codingData, job);
    return agreement;
}

} // namespace murmr::coding
