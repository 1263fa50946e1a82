#include "core/temporal/pattern_names.h"

#include <QCoreApplication>
#include <QRegularExpression>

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
    //: The phrases of this context are joined by " + " into the name of a pattern. Keep them short.
    const QString quiet = QT_TRANSLATE_NOOP("murmr::PatternName", "quieter");
    switch (feature) {
    case Feature::SpeechShare:
    case Feature::SpeechNow:
        return either(Talk, QT_TRANSLATE_NOOP("murmr::PatternName", "more talk"), quiet);
    case Feature::OverlapRate:
        return either(Talk, QT_TRANSLATE_NOOP("murmr::PatternName", "talking at once"),
                      QT_TRANSLATE_NOOP("murmr::PatternName", "less overlap"));
    case Feature::QuieterShare:
    case Feature::TurnCount:
    case Feature::TurnSwitches:
    case Feature::EntropySpeaking:
        return either(Talk, QT_TRANSLATE_NOOP("murmr::PatternName", "more turn-taking"),
                      isQuiet ? quiet : QT_TRANSLATE_NOOP("murmr::PatternName", "less turn-taking"));
    case Feature::DominanceRatio:
        return either(Talk, QT_TRANSLATE_NOOP("murmr::PatternName", "one voice"),
                      isQuiet ? quiet : QT_TRANSLATE_NOOP("murmr::PatternName", "more even talk"));
    case Feature::ObjectEntropy:
    case Feature::MaterialDiversity:
        return either(Gaze, QT_TRANSLATE_NOOP("murmr::PatternName", "more shared objects"),
                      QT_TRANSLATE_NOOP("murmr::PatternName", "fewer shared objects"));
    case Feature::InterFixationInterval:
        return either(Gaze, QT_TRANSLATE_NOOP("murmr::PatternName", "less shared gaze"),
                      QT_TRANSLATE_NOOP("murmr::PatternName", "more shared gaze"));
    case Feature::JointFixationLength:
        return either(Gaze, QT_TRANSLATE_NOOP("murmr::PatternName", "longer shared gaze"),
                      QT_TRANSLATE_NOOP("murmr::PatternName", "briefer shared gaze"));
    case Feature::JointAttentionNow:
    case Feature::JointAttentionDuration:
    case Feature::JointAttentionRate:
    case Feature::JointAttentionCount:
        return either(Gaze, QT_TRANSLATE_NOOP("murmr::PatternName", "more shared gaze"),
                      QT_TRANSLATE_NOOP("murmr::PatternName", "less shared gaze"));
    case Feature::DistanceDeviation:
    case Feature::RelativeSpeed:
        return either(Space, QT_TRANSLATE_NOOP("murmr::PatternName", "moving about"),
                      QT_TRANSLATE_NOOP("murmr::PatternName", "staying put"));
    case Feature::DistanceMinimum:
    case Feature::DistanceMean:
        return either(Space, QT_TRANSLATE_NOOP("murmr::PatternName", "farther apart"),
                      QT_TRANSLATE_NOOP("murmr::PatternName", "closer"));
    case Feature::ProximityShare:
    case Feature::ProximityBinary:
        return either(Space, QT_TRANSLATE_NOOP("murmr::PatternName", "within reach"),
                      QT_TRANSLATE_NOOP("murmr::PatternName", "out of reach"));
    case Feature::ApproachTrend:
    case Feature::ApproachRate:
        break;
    }
    return either(Space, QT_TRANSLATE_NOOP("murmr::PatternName", "closing in"),
                  QT_TRANSLATE_NOOP("murmr::PatternName", "moving apart"));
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
    return phrases.isEmpty() ? QStringList{QT_TRANSLATE_NOOP("murmr::PatternName", "near average")} : phrases;
}

QString nameFrom(const QStringList& phrases, qsizetype most) {
    const QString name = phrases.mid(0, most).join(" + ");
    return name.left(1).toUpper() + name.mid(1);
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

QString patternTitle(const QString& name) {
    static const QRegularExpression numbered(R"( \(\d+\)$)");
    const QString number = numbered.match(name).captured();
    QStringList phrases = name.chopped(number.size()).toLower().split(" + ");
    for (QString& phrase : phrases) {
        const QString translated =
            QCoreApplication::translate("murmr::PatternName", phrase.toUtf8().constData());
        if (std::exchange(phrase, translated) == translated) {
            return name;
        }
    }
    return nameFrom(phrases, phrases.size()) + number;
}

} // namespace murmr
