#include "core/structure/sociograms.h"

namespace murmr {
namespace {

Edge timedEdge(Time weight, Time known, Interval span) {
    return known > 0s ? Edge{toSeconds(weight), toSeconds(known) / toSeconds(span.length())} : Edge{};
}

Edge attentionEdge(const Dyad& dyad, Interval span, const Settings& settings) {
    Time joint{};
    for (const ObjectGaze& fixations : dyad.jointFixations) {
        joint += fixations.spans.lengthWithin(span, settings.minGaze);
    }
    return timedEdge(joint, dyad.gazeCoverage.lengthWithin(span), span);
}

Edge proximityEdge(const Dyad& dyad, Interval span, const Settings& settings) {
    const std::int64_t first = floorSecond(span.start);
    const std::int64_t last = floorSecond(span.end);
    double known = 0;
    double close = 0;
    for (auto t = std::max<std::int64_t>(first, 0);
         t < std::min<std::int64_t>(last, std::ssize(dyad.distances)); ++t) {
        known += isKnown(dyad.distances[t]) ? 1 : 0;
        close += dyad.distances[t] <= settings.nearMetres ? 1 : 0;
    }
    return known > 0 ? Edge{close, known / static_cast<double>(last - first)} : Edge{};
}

Edge addressedEdge(const Member& speaker, const Regard& listener, Interval span, const Settings& settings) {
    Time addressed{};
    for (const Interval segment : speaker.speech.overlapping(span)) {
        if (const Interval inside = segment.clippedTo(span); inside.length() >= settings.minSpeech) {
            addressed += listener.spans.lengthWithin(inside);
        }
    }
    Time known{};
    for (const Interval covered : speaker.speechCoverage.overlapping(span)) {
        known += listener.coverage.lengthWithin(covered.clippedTo(span));
    }
    return timedEdge(addressed, known, span);
}

void addConversation(GraphSeries& series, std::size_t index, const Session& session, Interval span,
                     const Settings& settings) {
    for (int speaker = 0; speaker < series.size; ++speaker) {
        const Member& member = session.members[speaker];
        const Edge edge = timedEdge(member.speech.lengthWithin(span, settings.minSpeech),
                                    member.speechCoverage.lengthWithin(span), span);
        for (int listener = 0; listener < series.size; ++listener) {
            series.edge(index, speaker, listener) = listener == speaker ? Edge{} : edge;
        }
    }
}

} // namespace

GraphSeries measureChannel(const Session& session, Channel channel, std::span<const Interval> spans,
                           const Settings& settings, const Job& job) {
    GraphSeries series(static_cast<int>(session.members.size()), spans.size());
    for (std::size_t index = 0; index < spans.size(); ++index) {
        job.checkpoint();
        if (channel == Channel::Conversation) {
            addConversation(series, index, session, spans[index], settings);
            continue;
        }
        for (const Dyad& dyad : session.dyads) {
            const auto [a, b] = dyad.pair;
            if (channel == Channel::Addressed) {
                series.edge(index, a, b) =
                    addressedEdge(session.members[a], dyad.regards[1], spans[index], settings);
                series.edge(index, b, a) =
                    addressedEdge(session.members[b], dyad.regards[0], spans[index], settings);
                continue;
            }
            series.edge(index, a, b) = series.edge(index, b, a) =
                (channel == Channel::Attention ? attentionEdge : proximityEdge)(dyad, spans[index], settings);
        }
    }
    return series;
}

} // namespace murmr
