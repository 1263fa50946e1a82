#include "core/report/content/session_facts.h"

#include "core/numeric/unknown_values.h"
#include "core/report/content/wording.h"

namespace murmr::report {
namespace {

std::vector<Handover> handoversWithin(const Session& session, Interval whole, const Settings& settings) {
    std::vector<IntervalSet> speech;
    speech.reserve(session.members.size());
    for (const Member& member : session.members) {
        speech.push_back(
            member.speech.intersected(IntervalSet({whole})).withoutShorterThan(settings.minSpeech));
    }
    return handoversIn(speech);
}

} // namespace

SessionFacts::SessionFacts(const Source& from, std::size_t session, const Job& job)
    : source(from), index(session), result(from.run().sessions.at(session)),
      streams(from.streamsOf(session, job)),
      handovers(handoversWithin(streams, whole(), from.run().settings)) {}

Edge SessionFacts::edge(Channel channel, Pair pair, std::size_t span) const {
    return has(channel) ? result.structure.graphs.at(channel).graph(span).edge(pair.a, pair.b) : Edge{};
}

Edge SessionFacts::speech(int person, std::size_t span) const {
    // Speech is credited to every listener alike.
    return edge(Channel::Conversation, {person, person == 0 ? 1 : 0}, span);
}

double SessionFacts::speakingShare(int person) const {
    double total = 0;
    for (int speaker = 0; speaker < size(); ++speaker) {
        total += std::fmax(speech(speaker).weight, 0);
    }
    return total > 0 ? speech(person).weight / total : unknown;
}

double SessionFacts::rate(Edge measured, std::size_t span) const {
    return measured.weight / (measured.coverage * toSeconds(result.structure.spans[span].length()));
}

double SessionFacts::groupRate(Channel channel, std::size_t span) const {
    std::vector<double> rates;
    for (const Dyad& dyad : streams.dyads) {
        const Edge measured = edge(channel, dyad.pair, span);
        rates.push_back(measured.coverage >= 0.5 ? rate(measured, span) : unknown);
    }
    return meanOfKnown(rates);
}

bool SessionFacts::showsPatterns() const {
    return hasFirmPatterns(source.run()) &&
           std::ranges::any_of(source.run().windowsOf(index),
                               [](const PatternWindow& window) { return window.cluster != noCluster; });
}

int SessionFacts::handoversDuring(Interval span) const {
    return static_cast<int>(std::ranges::lower_bound(handovers, span.end, {}, &Handover::time) -
                            std::ranges::lower_bound(handovers, span.start, {}, &Handover::time));
}

double meanOfKnown(std::span<const double> values) {
    return meanSdOf(values).mean;
}

} // namespace murmr::report
