#include "core/temporal/results/pattern_names.h"

#include "core/numeric/unknown_values.h"
#include "core/temporal/results/name_phrases.h"

#include <QCoreApplication>
#include <QLocale>
#include <QRegularExpression>

#include <map>
#include <ranges>

namespace murmr {
namespace {

constexpr double leastTrueShare = 2.0 / 3;
/// A name rests only on indicators that this share of its windows have.
constexpr double leastKnownShare = 0.95;
/// A further phrase must rule out this much more of the other patterns' windows than of its own.
constexpr double leastGain = 0.03;
constexpr std::size_t usualPhrases = 2;
constexpr std::size_t mostPhrases = 3;

const QRegularExpression& numberInPhrase() {
    static const QRegularExpression number(R"(\d+(\.\d+)?)");
    return number;
}

QString nameFrom(const QStringList& phrases) {
    const QString name = phrases.join(" + ");
    return name.left(1).toUpper() + name.mid(1);
}

QStringList phrasesIn(const QString& name) {
    return name.toLower().split(" + ");
}

std::vector<float> behaviourOf(const Points& windows) {
    std::vector<float> means(indicatorCount, static_cast<float>(unknown));
    for (std::size_t column = 0; column < indicatorCount && windows.size() > 0; ++column) {
        const MeanSd meanSd = meanSdOf(windows.values().subspan(column), indicatorCount);
        if (static_cast<double>(meanSd.count) >= leastKnownShare * static_cast<double>(windows.size())) {
            means[column] = static_cast<float>(meanSd.mean);
        }
    }
    return means;
}

bool isRecorded(const Trait& trait, std::span<const float> behaviour) {
    return std::ranges::all_of(trait.ranges, [&](const IndicatorRange& range) {
        return isKnown(behaviour[columnOf(range.indicator)]);
    });
}

using Traits = std::vector<const Trait*>;

double shareWith(const Traits& traits, const Points& windows) {
    double count = 0;
    for (std::size_t i = 0; i < windows.size(); ++i) {
        count += std::ranges::all_of(traits, [&](const Trait* trait) { return trait->holdsFor(windows[i]); })
                     ? 1
                     : 0;
    }
    return count / std::max<double>(windows.size(), 1);
}

/// The true traits that tell a pattern from the others, the most telling first.
Traits tellingTraits(std::size_t cluster, const std::vector<Points>& windows, const Pattern& pattern) {
    const auto contrastOf = [&](const Traits& traits) {
        double likest = 0;
        double others = 0;
        for (std::size_t other = 0; other < windows.size(); ++other) {
            const double share = other == cluster ? 0 : shareWith(traits, windows[other]);
            likest = std::max(likest, share);
            others += share / std::max<double>(windows.size() - 1, 1);
        }
        return shareWith(traits, windows[cluster]) - likest - others;
    };
    Traits candidates;
    for (const Trait& trait : allTraits()) {
        if (isRecorded(trait, pattern.behaviour) && trait.holdsFor(pattern.behaviour) &&
            shareWith({&trait}, windows[cluster]) >= leastTrueShare) {
            candidates.push_back(&trait);
        }
    }
    Traits chosen;
    for (double contrast = -HUGE_VAL; !candidates.empty() && chosen.size() < mostPhrases;) {
        const auto contrastWith = [&](const Trait* trait) {
            Traits more = chosen;
            more.push_back(trait);
            return contrastOf(more);
        };
        const Trait* best = std::ranges::max(candidates, {}, contrastWith);
        // A second phrase also rounds off a name that one phrase would make unique.
        if (const double before = std::exchange(contrast, contrastWith(best));
            chosen.size() >= usualPhrases && contrast < before + leastGain) {
            break;
        }
        chosen.push_back(best);
        std::erase_if(candidates, [&](const Trait* trait) { return trait->topic == best->topic; });
    }
    return chosen;
}

QStringList phrasesOf(Traits traits, std::size_t most) {
    traits.resize(std::min(traits.size(), most));
    std::ranges::sort(traits, {}, &Trait::topic);
    QStringList phrases;
    for (const Trait* trait : traits) {
        phrases << trait->phrase;
    }
    return phrases;
}

/// The sets of patterns that share their phrases, and of those without any.
std::vector<Indices> namesakesIn(const std::vector<QStringList>& phrases) {
    std::map<QStringList, Indices> byPhrases;
    for (std::size_t cluster = 0; cluster < phrases.size(); ++cluster) {
        byPhrases[phrases[cluster]].push_back(cluster);
    }
    std::vector<Indices> sets;
    for (const auto& [shared, clusters] : byPhrases) {
        if (clusters.size() > 1 || shared.isEmpty()) {
            sets.push_back(clusters);
        }
    }
    return sets;
}

/// Adds the amount in which the namesakes differ most for its spread over the study, or else their numbers.
void tellApart(const Indices& namesakes, std::vector<QStringList>& phrases,
               const std::vector<Pattern>& patterns, const Points& behaviour) {
    QStringList best;
    double bestSpread = -1;
    for (const Amount& amount : allAmounts()) {
        QStringList texts;
        std::vector<double> values;
        for (const std::size_t cluster : namesakes) {
            values.push_back(patterns[cluster].behaviour[columnOf(amount.indicator)]);
            texts << QString(amount.phrase).arg(amount.convert(values.back()), 0, 'f', amount.decimals);
        }
        if (!std::ranges::all_of(values, isKnown) ||
            (texts.size() > 1 && texts.count(texts[0]) == texts.size())) {
            continue;
        }
        const double overStudy =
            meanSdOf(behaviour.values().subspan(columnOf(amount.indicator)), indicatorCount).deviation;
        if (const double spread = meanSdOf(values).deviation / std::max(overStudy, leastDeviation);
            spread > bestSpread) {
            best = texts;
            bestSpread = spread;
        }
    }
    for (qsizetype i = 0; const std::size_t cluster : namesakes) {
        phrases[cluster] << (best.isEmpty() ? QString(numberPhrase).arg(cluster) : best[i++]);
    }
}

} // namespace

std::vector<Pattern> namedPatterns(const Points& behaviour, const Labels& labels, std::size_t clusters) {
    constexpr std::size_t mostJudgedWindows = 2000;
    auto members = membersOf(labels);
    members.resize(clusters);
    std::vector<Pattern> patterns;
    std::vector<Points> judged;
    for (const Indices& own : members) {
        patterns.push_back({.windowCount = std::ssize(own), .behaviour = behaviourOf(behaviour.subset(own))});
        judged.push_back(behaviour.subset(subsetOf(own, evenIndices(own.size(), mostJudgedWindows))));
    }
    std::vector<Traits> traits;
    std::vector<QStringList> phrases;
    for (std::size_t cluster = 0; cluster < clusters; ++cluster) {
        traits.push_back(tellingTraits(cluster, judged, patterns[cluster]));
        phrases.push_back(members[cluster].empty() ? QStringList{briefPhrase}
                                                   : phrasesOf(traits.back(), usualPhrases));
    }
    for (const std::size_t cluster : namesakesIn(phrases) | std::views::join) {
        if (traits[cluster].size() > usualPhrases) {
            phrases[cluster] = phrasesOf(traits[cluster], mostPhrases);
        }
    }
    for (auto sets = namesakesIn(phrases); !sets.empty(); sets = namesakesIn(phrases)) {
        for (const Indices& namesakes : sets) {
            tellApart(namesakes, phrases, patterns, behaviour);
        }
    }
    for (std::size_t cluster = 0; cluster < clusters; ++cluster) {
        patterns[cluster].name = nameFrom(phrases[cluster]);
    }
    return patterns;
}

QString nameForKnown(const QString& name, int cluster, std::span<const float> behaviour) {
    const auto phraseOf = [](const auto& entry) { return QString(entry.phrase); };
    QStringList kept;
    for (const QString& phrase : phrasesIn(name)) {
        const auto trait = std::ranges::find(allTraits(), phrase, phraseOf);
        const auto amount =
            std::ranges::find(allAmounts(), QString(phrase).replace(numberInPhrase(), "%1"), phraseOf);
        if (trait == allTraits().end() && amount == allAmounts().end()) {
            return name;
        }
        if (trait != allTraits().end() ? isRecorded(*trait, behaviour)
                                       : isKnown(behaviour[columnOf(amount->indicator)])) {
            kept << phrase;
        }
    }
    if (kept.isEmpty()) {
        kept << QString(numberPhrase).arg(cluster);
    }
    return kept == phrasesIn(name) ? name : nameFrom(kept);
}

QString patternTitle(const QString& name) {
    // Version 0.1.0 numbered namesakes.
    static const QRegularExpression numbered(R"( \(\d+\)$)");
    const QString suffix = numbered.match(name).captured();
    QStringList phrases = phrasesIn(name.chopped(suffix.size()));
    for (QString& phrase : phrases) {
        QString number = numberInPhrase().match(phrase).captured();
        phrase.replace(numberInPhrase(), "%1");
        const QString translated =
            QCoreApplication::translate("murmr::PatternName", phrase.toUtf8().constData());
        if (translated == phrase) {
            return name;
        }
        phrase =
            number.isEmpty() ? translated : translated.arg(number.replace('.', QLocale().decimalPoint()));
    }
    return nameFrom(phrases) + suffix;
}

} // namespace murmr
