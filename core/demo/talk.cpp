#include "core/demo/script.h"

namespace murmr::demo {
namespace {

constexpr Time shortestPhrase = 400ms;

int nextSpeaker(const std::vector<Actor>& actors, int previous, Dice& dice) {
    std::vector<double> weights;
    weights.reserve(actors.size());
    for (const Actor& actor : actors) {
        weights.push_back(actor.traits.talkativeness);
    }
    weights[previous] = 0;
    return std::discrete_distribution(weights.begin(), weights.end())(dice.engine());
}

/// A long turn has pauses for breath.
void addTurn(IntervalSet& speech, Interval turn, Dice& dice) {
    constexpr Time shortestBreath = 800ms;
    Time start =
        speech.isEmpty() ? turn.start : std::max(turn.start, speech.intervals().back().end + shortestBreath);
    while (turn.end - start >= shortestPhrase) {
        const Time end = std::min(turn.end, start + dice.secondsBetween(4, 8));
        speech.append({start, end});
        start = end + shortestBreath + dice.secondsBetween(0, 0.3);
    }
}

} // namespace

void addTalk(Script& script, const std::vector<Stretch>& stretches) {
    Dice dice = script.diceFor(Dice::Purpose::Talk);
    int speaker = dice.below(script.options.people);
    for (const auto& [span, behaviour] : stretches) {
        const Talk& talk = behaviour.talk;
        for (Time start = span.start + dice.waitAround(talk.pause); start < span.end;) {
            speaker = nextSpeaker(script.actors, speaker, dice);
            Actor& actor = script.actors[speaker];
            const Time length =
                shortestPhrase + dice.lengthAround(talk.turn * std::sqrt(actor.traits.talkativeness));
            addTurn(actor.speech, Interval{start, start + length}.clippedTo(span), dice);
            start += dice.chance(talk.interruption)
                         ? length - std::min(dice.secondsBetween(0.2, 1), length - shortestPhrase)
                         : length + dice.waitAround(talk.pause);
        }
    }
}

} // namespace murmr::demo
