#include "core/temporal/results/name_phrases.h"

#include <QtGlobal>

namespace murmr {
namespace {

IndicatorRange over(Indicator indicator, double least) {
    return {indicator, least};
}

IndicatorRange under(Indicator indicator, double most) {
    return {.indicator = indicator, .most = most};
}

/// Runs and models of version 0.1.0 have these too in their names, so they keep their translations.
[[maybe_unused]] constexpr std::array firstReleasePhrases{
    QT_TRANSLATE_NOOP("murmr::PatternName", "briefer shared gaze"),
    QT_TRANSLATE_NOOP("murmr::PatternName", "closer"),
    QT_TRANSLATE_NOOP("murmr::PatternName", "closing in"),
    QT_TRANSLATE_NOOP("murmr::PatternName", "farther apart"),
    QT_TRANSLATE_NOOP("murmr::PatternName", "fewer shared objects"),
    QT_TRANSLATE_NOOP("murmr::PatternName", "less overlap"),
    QT_TRANSLATE_NOOP("murmr::PatternName", "less shared gaze"),
    QT_TRANSLATE_NOOP("murmr::PatternName", "less turn-taking"),
    QT_TRANSLATE_NOOP("murmr::PatternName", "longer shared gaze"),
    QT_TRANSLATE_NOOP("murmr::PatternName", "more even talk"),
    QT_TRANSLATE_NOOP("murmr::PatternName", "more shared gaze"),
    QT_TRANSLATE_NOOP("murmr::PatternName", "more shared objects"),
    QT_TRANSLATE_NOOP("murmr::PatternName", "more talk"),
    QT_TRANSLATE_NOOP("murmr::PatternName", "more turn-taking"),
    QT_TRANSLATE_NOOP("murmr::PatternName", "moving apart"),
    QT_TRANSLATE_NOOP("murmr::PatternName", "near average"),
    QT_TRANSLATE_NOOP("murmr::PatternName", "out of reach"),
    QT_TRANSLATE_NOOP("murmr::PatternName", "quieter"),
    QT_TRANSLATE_NOOP("murmr::PatternName", "staying put"),
};

} // namespace

const char* const briefPhrase = QT_TRANSLATE_NOOP("murmr::PatternName", "brief episodes");
const char* const numberPhrase = QT_TRANSLATE_NOOP("murmr::PatternName", "pattern %1");

bool Trait::holdsFor(std::span<const float> behaviour) const {
    return std::ranges::all_of(ranges, [&](const IndicatorRange& range) {
        const float value = behaviour[columnOf(range.indicator)];
        return value >= range.least && value <= range.most;
    });
}

const std::vector<Trait>& allTraits() {
    using enum Indicator;
    using Topic = Trait::Topic;
    static const std::vector<Trait> traits{
        //: The phrases of this context are joined by " + " into the name of a pattern. Keep them short.
        {QT_TRANSLATE_NOOP("murmr::PatternName", "near silence"), Topic::GroupTalk, {under(Talk, 0.15)}},
        {QT_TRANSLATE_NOOP("murmr::PatternName", "little talk"), Topic::GroupTalk, {under(Talk, 0.4)}},
        {QT_TRANSLATE_NOOP("murmr::PatternName", "talk with pauses"), Topic::GroupTalk, {{Talk, 0.3, 0.8}}},
        {QT_TRANSLATE_NOOP("murmr::PatternName", "one voice"), Topic::GroupTalk, {over(Monologue, 0.35)}},
        {QT_TRANSLATE_NOOP("murmr::PatternName", "several voices"),
         Topic::GroupTalk,
         {over(Talk, 0.5), under(Monologue, 0.35)}},
        {QT_TRANSLATE_NOOP("murmr::PatternName", "quick turn-taking"),
         Topic::GroupTalk,
         {over(Handovers, 1 / 5.0)}},
        {QT_TRANSLATE_NOOP("murmr::PatternName", "long turns"),
         Topic::GroupTalk,
         {over(Talk, 0.6), under(Handovers, 1 / 8.0)}},
        {QT_TRANSLATE_NOOP("murmr::PatternName", "talking at once"), Topic::GroupTalk, {over(Overlap, 0.12)}},
        {QT_TRANSLATE_NOOP("murmr::PatternName", "steady talk"), Topic::GroupTalk, {over(Talk, 0.7)}},
        {QT_TRANSLATE_NOOP("murmr::PatternName", "mostly silence"), Topic::GroupTalk, {under(Talk, 0.5)}},
        {QT_TRANSLATE_NOOP("murmr::PatternName", "mostly talk"), Topic::GroupTalk, {over(Talk, 0.5)}},
        {QT_TRANSLATE_NOOP("murmr::PatternName", "others speak"),
         Topic::PairTalk,
         {over(Talk, 0.5), under(PairTalk, 0.25)}},
        {QT_TRANSLATE_NOOP("murmr::PatternName", "one of the two speaks"),
         Topic::PairTalk,
         {over(PairTalk, 0.6), over(Monologue, 0.35)}},
        {QT_TRANSLATE_NOOP("murmr::PatternName", "the two take turns"),
         Topic::PairTalk,
         {over(PairHandovers, 1 / 12.0)}},
        {QT_TRANSLATE_NOOP("murmr::PatternName", "shared gaze"), Topic::Gaze, {over(JointGaze, 0.45)}},
        {QT_TRANSLATE_NOOP("murmr::PatternName", "some shared gaze"), Topic::Gaze, {{JointGaze, 0.12, 0.5}}},
        {QT_TRANSLATE_NOOP("murmr::PatternName", "separate gaze"), Topic::Gaze, {under(JointGaze, 0.15)}},
        {QT_TRANSLATE_NOOP("murmr::PatternName", "many shared objects"),
         Topic::Gaze,
         {over(SharedObjects, 3)}},
        {QT_TRANSLATE_NOOP("murmr::PatternName", "long shared looks"),
         Topic::Gaze,
         {over(JointGaze, 0.6), under(JointFixations, 0.15)}},
        {QT_TRANSLATE_NOOP("murmr::PatternName", "within reach"),
         Topic::Distance,
         {under(LogDistance, std::log(0.75))}},
        {QT_TRANSLATE_NOOP("murmr::PatternName", "close together"),
         Topic::Distance,
         {under(LogDistance, std::log(1.3))}},
        {QT_TRANSLATE_NOOP("murmr::PatternName", "a few steps apart"),
         Topic::Distance,
         {{LogDistance, std::log(1.2), std::log(3.2)}}},
        {QT_TRANSLATE_NOOP("murmr::PatternName", "far apart"),
         Topic::Distance,
         {over(LogDistance, std::log(2.7))}},
        {QT_TRANSLATE_NOOP("murmr::PatternName", "moving about"),
         Topic::Movement,
         {over(RootSpeed, std::sqrt(0.15))}},
        {QT_TRANSLATE_NOOP("murmr::PatternName", "closing in slowly"),
         Topic::Movement,
         {over(Closing, 0.12)}},
        {QT_TRANSLATE_NOOP("murmr::PatternName", "moving apart slowly"),
         Topic::Movement,
         {under(Closing, -0.12)}},
        {QT_TRANSLATE_NOOP("murmr::PatternName", "looking together during talk"),
         Topic::Rhythm,
         {over(GazeWithTalk, 0.05)}},
        {QT_TRANSLATE_NOOP("murmr::PatternName", "looking together in pauses"),
         Topic::Rhythm,
         {under(GazeWithTalk, -0.05)}},
    };
    return traits;
}

const std::vector<Amount>& allAmounts() {
    const auto percent = [](double share) { return 100 * share; };
    const auto perMinute = [](double rate) { return 60 * rate; };
    static const std::vector<Amount> amounts{
        {QT_TRANSLATE_NOOP("murmr::PatternName", "about %1 m apart"), Indicator::LogDistance,
         [](double value) { return std::exp(value); }, 1},
        {QT_TRANSLATE_NOOP("murmr::PatternName", "talk %1% of the time"), Indicator::Talk, percent},
        {QT_TRANSLATE_NOOP("murmr::PatternName", "the two speak %1% of the time"), Indicator::PairTalk,
         percent},
        {QT_TRANSLATE_NOOP("murmr::PatternName", "shared gaze %1% of the time"), Indicator::JointGaze,
         percent},
        {QT_TRANSLATE_NOOP("murmr::PatternName", "%1 turns a minute"), Indicator::Handovers, perMinute},
        {QT_TRANSLATE_NOOP("murmr::PatternName", "%1 shared looks a minute"), Indicator::JointFixations,
         perMinute},
        {QT_TRANSLATE_NOOP("murmr::PatternName", "speed %1 cm/s"), Indicator::RootSpeed,
         [](double root) { return 100 * root * root; }},
    };
    return amounts;
}

} // namespace murmr
