#include "core/structure/moments.h"

#include "core/base/text.h"

namespace murmr {

std::vector<Moment> momentsOf(const Session& session, const Dyad& dyad, Channel channel, Interval span,
                              const Settings& settings) {
    std::vector<Moment> moments;
    const auto inSpan = [&](const IntervalSet& spans, Time shortest) {
        return spans.intersected(IntervalSet({span})).withoutShorterThan(shortest);
    };
    const auto add = [&](const IntervalSet& spans, const QString& what) {
        std::ranges::transform(spans, std::back_inserter(moments),
                               [&](Interval piece) { return Moment{piece, what}; });
    };
    const auto isWanted = [&](Channel part) { return channel == part || channel == Channel::Fused; };

    const std::array members{&session.members[dyad.pair.a], &session.members[dyad.pair.b]};
    for (const int speaker : {0, 1}) {
        const IntervalSet speech = inSpan(members[speaker]->speech, settings.minSpeech);
        if (isWanted(Channel::Conversation)) {
            add(speech, Text::tr("%1 speaks").arg(members[speaker]->name));
        } else if (channel == Channel::Addressed) {
            add(speech.intersected(dyad.regards[1 - speaker].spans),
                Text::tr("%1 speaks to %2").arg(members[speaker]->name, members[1 - speaker]->name));
        }
    }
    if (isWanted(Channel::Attention)) {
        for (const ObjectGaze& fixations : dyad.jointFixations) {
            add(inSpan(fixations.spans, settings.minGaze), Text::tr("Both look at %1").arg(fixations.object));
        }
    }
    if (isWanted(Channel::Proximity)) {
        IntervalSet close;
        for (auto t = floorSecond(span.start);
             t < std::min<std::int64_t>(floorSecond(span.end), std::ssize(dyad.distances)); ++t) {
            close.append(dyad.distances[t] <= settings.nearMetres ? Interval{atSecond(t), atSecond(t + 1)}
                                                                  : Interval{});
        }
        add(close, Text::tr("Close together"));
    }
    std::ranges::stable_sort(moments, {}, [](const Moment& moment) { return moment.span.start; });
    return moments;
}

} // namespace murmr
