#include "core/coding/agreement.h"

namespace murmr::coding {
namespace {

/// The different codes that coders gave each labelled window, "cannot tell" aside.
std::map<WindowId, std::set<CodeId>> opinionsIn(const CodingData& codingData) {
    std::map<WindowId, std::set<CodeId>> opinions;
    for (const QString& coder : codingData.coders()) {
        for (const auto& [window, answer] : codingData.labels.at(coder)) {
            opinions[window].insert(answer.code);
            opinions[window].erase(cannotTell);
        }
    }
    return opinions;
}

bool hasLabels(const CodingData& codingData, const Sample& sample) {
    return std::ranges::any_of(codingData.labels, [&](const auto& coder) {
        return std::ranges::any_of(coder.second,
                                   [&](const auto& label) { return sample.clusters.contains(label.first); });
    });
}

} // namespace

Choices choicesOf(const CodingData& codingData, const QString& coder) {
    Choices choices;
    if (coder == consensus) {
        for (const auto& [window, codes] : opinionsIn(codingData)) {
            if (codes.size() < 2) {
                choices[window] = codes.empty() ? cannotTell : *codes.begin();
            }
        }
    }
    if (codingData.labels.contains(coder)) {
        for (const auto& [window, answer] : codingData.labels.at(coder)) {
            choices[window] = answer.code;
        }
    }
    return choices;
}

std::vector<WindowId> disagreementsIn(const CodingData& codingData) {
    std::vector<WindowId> windows;
    for (const auto& [window, codes] : opinionsIn(codingData)) {
        if (codes.size() > 1 || codingData.answerOf(consensus, window) != nullptr) {
            windows.push_back(window);
        }
    }
    return codingData.sorted(windows);
}

QStringList judgesOf(const CodingData& codingData) {
    QStringList judges = codingData.coders();
    if (judges.size() > 1 || codingData.labels.contains(consensus)) {
        judges << consensus;
    }
    return judges;
}

std::vector<Basis> basesOf(const CodingData& codingData) {
    std::vector<const Sample*> samples;
    for (const Sample& sample : codingData.samples) {
        if (hasLabels(codingData, sample)) {
            samples.push_back(&sample);
        }
    }
    std::ranges::sort(samples, std::greater(),
                      [](const Sample* sample) { return std::pair(sample->seed.has_value(), sample->id); });
    std::vector<Basis> bases;
    for (const Sample* sample : samples) {
        auto basis = std::ranges::find(bases, sample->run, &Basis::run);
        if (basis == bases.end()) {
            basis = bases.insert(basis, {sample->run, sample->patterns});
        }
        for (const auto& [window, cluster] : sample->clusters) {
            basis->predictions[window] = sample->patterns[cluster].code;
        }
    }
    return bases;
}

std::size_t Confusion::count(CodeId row, CodeId column) const {
    const auto cell = cells.find({row, column});
    return cell != cells.end() ? cell->second.size() : 0;
}

Confusion confusionOf(const Basis& basis, const Choices& choices) {
    Confusion confusion;
    std::set<CodeId> others;
    for (const auto& [window, code] : choices) {
        if (const auto predicted = basis.predictions.find(window); predicted != basis.predictions.end()) {
            confusion.cells[{predicted->second, code}].push_back(window);
            others.insert(code);
        }
    }
    for (const SampledPattern& pattern : basis.patterns) {
        if (std::ranges::count(confusion.rows, pattern.code) == 0) {
            confusion.rows.push_back(pattern.code);
        }
        others.erase(pattern.code);
    }
    confusion.columns = confusion.rows;
    confusion.columns.insert(confusion.columns.end(), others.begin(), others.end());
    return confusion;
}

} // namespace murmr::coding
