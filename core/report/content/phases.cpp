#include "core/report/content/phases.h"

#include "core/report/content/wording.h"
#include "core/temporal/results/pattern_names.h"

#include <numeric>

namespace murmr::report {
namespace {

/// Empty unless everyone was heard, there was talk, and one person had most of it.
QString talkIn(const IntervalSet& spans, const SessionFacts& facts) {
    std::vector<double> rates;
    for (const Member& member : facts.streams.members) {
        const IntervalSet heard = member.speechCoverage.intersected(spans);
        if (2 * heard.length() < spans.length()) {
            return {};
        }
        const IntervalSet speech = member.speech.withoutShorterThan(facts.source.run().settings.minSpeech);
        rates.push_back(toSeconds(speech.intersected(heard).length()) / toSeconds(heard.length()));
    }
    const double total = std::reduce(rates.begin(), rates.end());
    const auto most = std::ranges::max_element(rates);
    constexpr double leastTalk = 0.2;
    // Of two people, one always has over half.
    const double leastShare = rates.size() == 2 ? 0.7 : 0.55;
    if (total < leastTalk || *most < leastShare * total) {
        return {};
    }
    return Text::tr("%1 had %2 of the talk.")
        .arg(facts.result.people[most - rates.begin()], percentText(*most / total));
}

} // namespace

std::vector<SessionPhase> phasesOf(const SessionFacts& facts) {
    const Run& run = facts.source.run();
    const bool isInRun = run.patterns && !run.patterns->phases.empty();
    const Patterns own = isInRun ? Patterns() : findPhases(facts.streams, run.settings, Job());
    const Patterns& found = isInRun ? *run.patterns : own;
    std::vector<SessionPhase> phases;
    for (const Episode& episode : found.episodesOf(isInRun ? facts.index : 0, wholeGroup)) {
        const auto known = std::ranges::find(phases, episode.cluster, &SessionPhase::cluster);
        (known != phases.end() ? *known : phases.emplace_back(SessionPhase{episode.cluster}))
            .spans.append(episode.span);
    }
    // Phase names are chosen for the whole study, and may refer to streams that this session lacks.
    const Points steps = indicatorsOf(facts.streams, defaultFeatures(), run.settings).group;
    const IndicatorMeans recorded = meansOver(steps, {0, steps.size()});
    for (SessionPhase& phase : phases) {
        const QString name =
            patternTitle(nameForKnown(found.phases[phase.cluster].name, phase.cluster, recorded));
        phase.text = (Text::tr("%1.").arg(name) + ' ' + talkIn(phase.spans, facts)).trimmed();
    }
    return phases;
}

} // namespace murmr::report
