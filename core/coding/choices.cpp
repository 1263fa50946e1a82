#include "core/coding/agreement.h"

namespace murmr::coding {
namespace {

/// The different codes that coders gave each labelled window, "cannot tell" aside.
std::map<WindowId, std::set<CodeId>> opinionsIn(const Ledger& ledger) {
    std::map<WindowId, std::set<CodeId>> opinions;
    for (const QString& coder : ledger.coders()) {
        for (const auto& [window, answer] : ledger.labels.at(coder)) {
            opinions[window].insert(answer.code);
            opinions[window].erase(cannotTell);
        }
    }
    return opinions;
}

bool hasLabels(const Ledger& ledger, const Sample& sample) {
    return std::ranges::any_of(ledger.labels, [&](const auto& coder) {
        return std::ranges::any_of(coder.second,
                                   [&](const auto& label) { return sample.clusters.contains(label.first); });
    });
}

} // namespace

Choices choicesOf(const Ledger& ledger, const QString& coder) {
    Choices choices;
    if (coder == consensus) {
        for (const auto& [window, codes] : opinionsIn(ledger)) {
            if (codes.size() < 2) {
                choices[window] = codes.empty() ? cannotTell : *codes.begin();
            }
        }
    }
    if (ledger.labels.contains(coder)) {
        for (const auto& [window, answer] : ledger.labels.at(coder)) {
            choices[window] = answer.code;
        }
    }
    return choices;
}

std::vector<WindowId> disagreementsIn(const Ledger& ledger) {
    std::vector<WindowId> windows;
    for (const auto& [window, codes] : opinionsIn(ledger)) {
        if (codes.size() > 1 || ledger.answerOf(consensus, window) != nullptr) {
            windows.push_back(window);
        }
    }
    return ledger.sorted(windows);
}

QStringList judgesOf(const Ledger& ledger) {
    QStringList judges = ledger.coders();
    if (judges.size() > 1 || ledger.labels.contains(consensus)) {
        judges << consensus;
    }
    return judges;
}

std::vector<Basis> basesOf(const Ledger& ledger) {
    std::vector<const Sample*> samples;
    for (const Sample& sample : ledger.samples) {
        if (hasLabels(ledger, sample)) {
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
