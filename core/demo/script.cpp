#include "core/demo/script.h"

#include "core/base/text.h"

namespace murmr::demo {
namespace {

SimulationOptions checked(const SimulationOptions& options) {
    checkOptions(options);
    return options;
}

IntervalSet trackedTime(const SimulationOptions& options, Dice dice) {
    const Interval whole{{}, options.duration + 1us};
    if (options.trackingLoss == 0) {
        return IntervalSet({whole});
    }
    // Each loss outlasts the gaps that the analysis bridges.
    constexpr double shortestLoss = 4;
    constexpr double longestLoss = 12;
    const double meanTracked = (shortestLoss + longestLoss) / 2 * (1 / options.trackingLoss - 1);
    IntervalSet tracked;
    for (Time start{}; start < whole.end;) {
        const Time end = start + dice.lengthAround(std::min(meanTracked, 10 * toSeconds(longestSession)));
        tracked.append(Interval{start, end}.clippedTo(whole));
        start = end + dice.secondsBetween(shortestLoss, longestLoss);
    }
    return tracked;
}

} // namespace

void requireBetween(const QString& what, double value, double least, double most) {
    if (std::isnan(value) || value < least || value > most) {
        throw InputError({Text::tr("%1 cannot be %2 in a simulation.").arg(what, QString::number(value)),
                          Text::tr("Give a value from %1 to %2.").arg(least).arg(most)});
    }
}

QString sessionName(int index) {
    return QString("simulated-%1").arg(index + 1);
}

void checkOptions(const SimulationOptions& options) {
    requireBetween(Text::tr("The number of people"), options.people, 2, mostParticipants);
    requireBetween(Text::tr("The duration in seconds"), toSeconds(options.duration), 1,
                   toSeconds(longestSession));
    requireBetween(Text::tr("The number of modes"), options.modes, options.hasRareMode ? 2 : 1,
                   options.differOnlyInRhythm ? mostRhythms : mostModes);
    requireBetween(Text::tr("The share of tracking loss"), options.trackingLoss, 0, 0.9);
    if (options.sampleRate) {
        requireBetween(Text::tr("The sample rate"), *options.sampleRate, 1 / toSeconds(longestGazeSample),
                       250);
    }
}

Script::Script(const SimulationOptions& simulation, int index)
    : options(checked(simulation)), session(index), name(sessionName(index)), room(options.people) {
    Dice dice = diceFor(Dice::Purpose::Traits);
    for (int person = 0; person < options.people; ++person) {
        actors.push_back({.name = QChar('A' + person),
                          .traits = {dice.between(0.6, 1.5), dice.between(0.85, 1.05), dice.between(0.7, 1.4),
                                     dice.between(0.9, 1.1), dice.between(1.54, 1.68)},
                          .tracked = trackedTime(options, diceFor(Dice::Purpose::Loss, person))});
    }
    Dice planning = diceFor(Dice::Purpose::Phases);
    phases = planPhases(options, session, planning);
    const std::vector<Stretch> stretches = stretchesOf(phases, options, planning);
    addTalk(*this, stretches);
    addMotion(*this, stretches);
    addAttention(*this, stretches);
}

QString Script::nameOf(const GazeTarget& target) const {
    if (target.kind == GazeTarget::Kind::Nothing) {
        return {};
    }
    return target.kind == GazeTarget::Kind::Prop ? room.props[target.index].name : actors[target.index].name;
}

} // namespace murmr::demo
