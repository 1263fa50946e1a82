#include "core/report/session_facts.h"

#include "core/numeric/unknown_values.h"

namespace murmr::report {
namespace {

/// After a longer pause, the next speaker opens a new exchange.
constexpr Time longestHandover = 3s;

std::vector<Handover> handoversIn(const Session& session, Interval whole, const Settings& settings) {
    std::vector<std::pair<Interval, int>> segments;
    for (int person = 0; const Member& member : session.members) {
        for (const Interval segment : member.speech.overlapping(whole)) {
            if (segment.clippedTo(whole).length() >= settings.minSpeech) {
                segments.emplace_back(segment.clippedTo(whole), person);
            }
        }
        ++person;
    }
    std::ranges::stable_sort(segments, {}, [](const auto& segment) { return segment.first.start; });
    std::vector<Handover> handovers;
    for (std::size_t floor = 0, next = 1; next < segments.size(); ++next) {
        const auto& [before, holder] = segments[floor];
        const auto& [after, speaker] = segments[next];
        // What is said entirely within another's turn does not take it over.
        if (after.end > before.end) {
            if (speaker != holder && after.start - before.end <= longestHandover) {
                handovers.push_back({after.start, holder, speaker});
            }
            floor = next;
        }
    }
    return handovers;
}

} // namespace

SessionFacts::SessionFacts(const Source& from, std::size_t session, const Job& job)
    : source(from), index(session), result(from.run().sessions.at(session)),
      streams(from.streamsOf(session, job)), handovers(handoversIn(streams, whole(), from.run().settings)) {}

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
    return std::ranges::any_of(source.run().windowsOf(index),
                               [](const PatternWindow& window) { return window.cluster != noCluster; });
}

int SessionFacts::handoversDuring(Interval span) const {
    return static_cast<int>(std::ranges::lower_bound(handovers, span.end, {}, &Handover::time) -
                            std::ranges::lower_bound(handovers, span.start, {}, &Handover::time));
}

double meanOfKnown(std::span<const double> values) {
    return momentsOf(values).mean;
}

} // namespace murmr::report
