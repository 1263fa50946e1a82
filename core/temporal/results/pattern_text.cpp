#include "core/temporal/results/pattern_text.h"

#include "core/base/quantile.h"
#include "core/base/text.h"

namespace murmr {

const std::vector<Pattern>& patternsAt(PatternLevel level, const Patterns& patterns) {
    return level == PatternLevel::Pairs ? patterns.clusters : patterns.phases;
}

QString behaviourText(const Pattern& pattern, PatternLevel level) {
    if (pattern.behaviour.empty()) {
        return {};
    }
    const auto mean = [&](Indicator indicator) { return pattern.behaviour[columnOf(indicator)]; };
    const auto percent = [&](Indicator indicator) { return qRound(100 * mean(indicator)); };
    // Beyond this, the seconds between two events are too uncertain to print.
    constexpr double leastRate = 1.0 / 120;
    const bool isOfPairs = level == PatternLevel::Pairs;
    QStringList sentences;
    if (isKnown(mean(Indicator::Talk))) {
        sentences
            << (mean(Indicator::Handovers) < leastRate
                    ? Text::tr("Someone in the group speaks %L1% of the time.").arg(percent(Indicator::Talk))
                    : Text::tr(
                          "Someone in the group speaks %L1% of the time, and another takes over every %L2 s.")
                          .arg(percent(Indicator::Talk))
                          .arg(qRound(1 / mean(Indicator::Handovers))));
    }
    if (isKnown(mean(Indicator::PairTalk))) {
        sentences
            << (mean(Indicator::PairHandovers) < leastRate
                    ? Text::tr("One of the two speaks %L1% of the time.").arg(percent(Indicator::PairTalk))
                    : Text::tr("One of the two speaks %L1% of the time, and they swap turns every %L2 s.")
                          .arg(percent(Indicator::PairTalk))
                          .arg(qRound(1 / mean(Indicator::PairHandovers))));
    }
    if (isKnown(mean(Indicator::JointGaze))) {
        sentences << (isOfPairs ? Text::tr("They look at the same thing %L1% of the time.")
                                : Text::tr("Any two people look at the same thing %L1% of the time."))
                         .arg(percent(Indicator::JointGaze));
    }
    if (isKnown(mean(Indicator::LogDistance))) {
        sentences << (isOfPairs ? Text::tr("They are about %L1 m apart.")
                                : Text::tr("People are about %L1 m apart."))
                         .arg(std::exp(mean(Indicator::LogDistance)), 0, 'f', 1);
    }
    return sentences.join(' ');
}

QString episodesText(const Patterns& patterns, PatternLevel level, int cluster) {
    std::vector<Time> lengths;
    double sure = 0;
    double seconds = 0;
    for (const Episode& episode : patterns.episodes) {
        if (episode.cluster == cluster && (episode.pair == wholeGroup) == (level == PatternLevel::Groups)) {
            lengths.push_back(episode.span.length());
            sure += episode.probability * toSeconds(lengths.back());
            seconds += toSeconds(lengths.back());
        }
    }
    if (lengths.empty()) {
        return {};
    }
    const QString length = Text::tr("A typical episode lasts %L1 s.").arg(floorSecond(middleValue(lengths)));
    // Rounded down, so that any doubt shows.
    return isKnown(sure) ? length + ' ' +
                               Text::tr("The model is %L1% sure on average.")
                                   .arg(static_cast<int>(100 * sure / seconds))
                         : length;
}

QString weakStructureText() {
    return Text::tr("Weak structure: the study shows no distinct ways of working, so its patterns only cut "
                    "up a continuum.");
}

QString weakStructureAdvice() {
    return Text::tr(
        "Another number of patterns will not change that. Add sessions or streams, check that the "
        "microphones and tracking worked, or describe the study by its sociograms.");
}

} // namespace murmr
