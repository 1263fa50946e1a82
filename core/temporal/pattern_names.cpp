#include "core/temporal/pattern_names.h"

#include "core/base/text.h"

#include <QLocale>

#include <set>

namespace murmr {
namespace {

/// A mean z-score nearer to 0 than this is not worth a word.
constexpr double notableScore = 0.3;

struct Trait {
    double strength;
    QString phrase;
    /// A name has one phrase for each topic.
    enum class Topic { Talk, Gaze, Space } topic;
};

Trait traitOf(Feature feature, double z, bool isQuiet) {
    using enum Trait::Topic;
    const auto either = [&](Trait::Topic topic, const QString& high, const QString& low) {
        return Trait{std::abs(z), z > 0 ? high : low, topic};
    };
    const QString quiet = Text::tr("quieter");
    switch (feature) {
    case Feature::SpeechShare:
    case Feature::SpeechNow:
        return either(Talk, Text::tr("more talk"), quiet);
    case Feature::OverlapRate:
        return either(Talk, Text::tr("talking at once"), Text::tr("less overlap"));
    case Feature::QuieterShare:
    case Feature::TurnCount:
    case Feature::TurnSwitches:
    case Feature::EntropySpeaking:
        return either(Talk, Text::tr("more turn-taking"), isQuiet ? quiet : Text::tr("less turn-taking"));
    case Feature::DominanceRatio:
        return either(Talk, Text::tr("one voice"), isQuiet ? quiet : Text::tr("more even talk"));
    case Feature::ObjectEntropy:
    case Feature::MaterialDiversity:
        return either(Gaze, Text::tr("more shared objects"), Text::tr("fewer shared objects"));
    case Feature::InterFixationInterval:
        return either(Gaze, Text::tr("less shared gaze"), Text::tr("more shared gaze"));
    case Feature::JointFixationLength:
        return either(Gaze, Text::tr("longer shared gaze"), Text::tr("briefer shared gaze"));
    case Feature::JointAttentionNow:
    case Feature::JointAttentionDuration:
    case Feature::JointAttentionRate:
    case Feature::JointAttentionCount:
        return either(Gaze, Text::tr("more shared gaze"), Text::tr("less shared gaze"));
    case Feature::DistanceDeviation:
    case Feature::RelativeSpeed:
        return either(Space, Text::tr("moving about"), Text::tr("staying put"));
    case Feature::DistanceMinimum:
    case Feature::DistanceMean:
        return either(Space, Text::tr("farther apart"), Text::tr("closer"));
    case Feature::ProximityShare:
    case Feature::ProximityBinary:
        return either(Space, Text::tr("within reach"), Text::tr("out of reach"));
    case Feature::ApproachTrend:
    case Feature::ApproachRate:
        break;
    }
    return either(Space, Text::tr("closing in"), Text::tr("moving apart"));
}

/// The strongest first.
QStringList phrasesOf(const Pattern& pattern, std::span<const Feature> features) {
    const auto isLow = [&](Feature feature) {
        const auto found = std::ranges::find(features, feature);
        return found != features.end() && pattern.profile[found - features.begin()] < 0;
    };
    // Silence has neither entropy nor imbalance; talk has one or the other.
    const bool isQuiet = isLow(Feature::EntropySpeaking) && isLow(Feature::DominanceRatio);
    std::vector<Trait> traits;
    for (std::size_t f = 0; f < features.size(); ++f) {
        if (std::abs(pattern.profile[f]) >= notableScore) {
            traits.push_back(traitOf(features[f], pattern.profile[f], isQuiet));
        }
    }
    std::ranges::stable_sort(traits, std::greater(), &Trait::strength);
    QStringList phrases;
    std::set<Trait::Topic> topics;
    for (const Trait& trait : traits) {
        if (topics.insert(trait.topic).second) {
            phrases << trait.phrase;
        }
    }
    return phrases.isEmpty() ? QStringList{Text::tr("near average")} : phrases;
}

QString nameFrom(const QStringList& phrases, qsizetype most) {
    const QString name = phrases.mid(0, most).join(" + ");
    return QLocale().toUpper(name.left(1)) + name.mid(1);
}

} // namespace

QStringList patternNames(std::span<const Pattern> patterns, std::span<const Feature> features) {
    std::vector<QStringList> phrases;
    QStringList brief;
    for (const Pattern& pattern : patterns) {
        brief << nameFrom(phrases.emplace_back(phrasesOf(pattern, features)), 2);
    }
    QStringList full;
    for (qsizetype i = 0; i < brief.size(); ++i) {
        full << (brief.count(brief[i]) > 1 ? nameFrom(phrases[i], 3) : brief[i]);
    }
    QStringList names;
    for (qsizetype i = 0; i < full.size(); ++i) {
        const QString number = QString::number(full.first(i + 1).count(full[i]));
        names << (full.count(full[i]) > 1 ? QString("%1 (%2)").arg(full[i], number) : full[i]);
    }
    return names;
}

} // namespace murmr
