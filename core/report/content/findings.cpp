#include "core/report/content/findings.h"

#include "core/report/content/wording.h"
#include "core/structure/subgroups.h"

namespace murmr::report {
namespace {

/// The window with the highest known score, if any is above `floor`.
template <typename Score>
std::optional<Interval> peakOf(const SessionFacts& facts, double floor, Score score) {
    std::optional<Interval> peak;
    for (std::size_t span = spanOfWindow(0); span < facts.result.structure.spans.size(); ++span) {
        if (const double value = score(span); value > floor) {
            floor = value;
            peak = facts.result.structure.spans[span];
        }
    }
    return peak;
}

/// `alone` is for a pair that stands out, and `amongOthers` for one that does not. Both take the two names
/// and a length of time.
void addStrongestPair(Findings& findings, const SessionFacts& facts, Channel channel, const QString& alone,
                      const QString& amongOthers, const QString& question) {
    std::vector<Pair> pairs = pairsOf(facts.size());
    std::erase_if(pairs, [&](Pair pair) { return !isKnown(facts.edge(channel, pair).weight); });
    const auto weight = [&](Pair pair) { return facts.edge(channel, pair).weight; };
    std::ranges::stable_sort(pairs, std::greater(), weight);
    if (pairs.empty() || weight(pairs[0]) < 1) {
        return;
    }
    const Pair top = pairs[0];
    const auto rate = [&](Pair pair) { return facts.rate(facts.edge(channel, pair), wholeSession); };
    const bool standsOut =
        std::ssize(pairs) > 1 && pairs.size() == facts.streams.dyads.size() &&
        std::all_of(pairs.begin() + 1, pairs.end(), [&](Pair pair) { return rate(top) > 1.1 * rate(pair); });
    const Interval peak = peakOf(facts, 0, [&](std::size_t span) {
                              return facts.edge(channel, top, span).weight;
                          }).value_or(facts.whole());
    findings.push_back(
        {(standsOut ? alone : amongOthers)
             .arg(facts.result.people[top.a], facts.result.people[top.b], lengthText(weight(top))),
         peak,
         question.arg(clockText(peak.start)),
         {top.a, top.b}});
}

void addSharedObject(Findings& findings, const SessionFacts& facts) {
    std::map<QString, IntervalSet> shared;
    for (const Dyad& dyad : facts.streams.dyads) {
        for (const ObjectGaze& gaze : dyad.jointFixations) {
            shared[gaze.object] = shared[gaze.object].united(gaze.spans);
        }
    }
    const auto length = [&](const auto& entry) { return entry.second.lengthWithin(facts.whole()); };
    const auto most = std::ranges::max_element(shared, {}, length);
    if (most == shared.end() || length(*most) < 1s) {
        return;
    }
    const auto peak = peakOf(facts, 0, [&](std::size_t span) {
        return toSeconds(most->second.lengthWithin(facts.result.structure.spans[span]));
    });
    const QString name = facts.source.names().person(most->first);
    const QString shown = facts.result.people.contains(name) ? name : Text::tr("“%1”").arg(name);
    findings.push_back(
        {Text::tr("Shared attention went to %1 most often (%2 over the session), and above all here.")
             .arg(shown, lengthText(toSeconds(length(*most)))),
         peak.value_or(facts.whole())});
}

/// Unknown unless every pair has a distance for half of the span.
double spreadIn(const SessionFacts& facts, std::size_t span) {
    const Interval time = facts.result.structure.spans[span];
    double sum = 0;
    for (const Dyad& dyad : facts.streams.dyads) {
        if (dyad.distances.empty() || facts.edge(Channel::Proximity, dyad.pair, span).coverage < 0.5) {
            return unknown;
        }
        sum += meanOfKnown(
            std::span(dyad.distances)
                .subspan(floorSecond(time.start), floorSecond(time.end) - floorSecond(time.start)));
    }
    return sum / static_cast<double>(facts.streams.dyads.size());
}

} // namespace

Findings gazeFindings(const SessionFacts& facts) {
    Findings findings;
    if (!facts.has(Channel::Attention)) {
        return findings;
    }
    addStrongestPair(
        findings, facts, Channel::Attention,
        Text::tr("%1 and %2 shared their attention most here. Over the session it came to %3, more than for "
                 "any other pair."),
        Text::tr("%1 and %2 shared their attention most here. Over the session it came to %3."),
        Text::tr(
            "Around %1, two of you were attending to the same things. How did you agree on where to look?"));
    if (findings.empty()) {
        findings.push_back(
            {Text::tr("The recording shows next to no time in which two people attended to the same thing."),
             facts.whole()});
    }
    addSharedObject(findings, facts);
    const auto peak =
        peakOf(facts, 0, [&](std::size_t span) { return facts.groupRate(Channel::Attention, span); });
    if (peak && facts.size() > 2) {
        findings.push_back({Text::tr("The group as a whole shared its attention most."), *peak});
    }
    return findings;
}

Findings placeFindings(const SessionFacts& facts) {
    Findings findings;
    if (!facts.hasDistances()) {
        return findings;
    }
    addStrongestPair(findings, facts, Channel::Proximity,
                     Text::tr("%1 and %2 were close together most here. Over the session it came to %3, more "
                              "than for any other pair."),
                     Text::tr("%1 and %2 were close together most here. Over the session it came to %3."),
                     Text::tr("Around %1, two of you were side by side. What brought you together?"));
    if (findings.empty()) {
        findings.push_back(
            {Text::tr("In the recorded positions, no two people came within %1 m of each other.")
                 .arg(numberText(facts.source.run().settings.nearMetres, 2)),
             facts.whole()});
    }
    const auto spread = [&](Interval span) {
        return spreadIn(facts, spanOfWindow(facts.result.structure.windowAt(span.middle())));
    };
    const auto closest = peakOf(facts, std::numeric_limits<double>::lowest(),
                                [&](std::size_t span) { return -spreadIn(facts, span); });
    const auto widest = peakOf(facts, 0, [&](std::size_t span) { return spreadIn(facts, span); });
    if (closest && widest && spread(*widest) - spread(*closest) >= 0.2) {
        findings.push_back(
            {Text::tr("The group was most spread out, %1 m apart on average.")
                 .arg(numberText(spread(*widest), 1)),
             *widest,
             Text::tr("Around %1 you were farthest apart. How did you keep track of each other's work?")
                 .arg(clockText(widest->start))});
        findings.push_back({Text::tr("The group was closest together, %1 m apart on average.")
                                .arg(numberText(spread(*closest), 1)),
                            *closest});
    }
    return findings;
}

Findings splitFindings(const SessionFacts& facts) {
    constexpr double clearSplit = 0.2;
    constexpr std::size_t fewestWindows = 3;
    if (!facts.has(Channel::Fused) || facts.size() < 4 || facts.result.caveats.hasSeparateOrigins) {
        return {};
    }
    std::vector<std::vector<int>> previous;
    std::vector<std::vector<int>> lasting;
    std::size_t length = 0;
    std::size_t longest = 0;
    Interval span;
    for (std::size_t window = 0; window < facts.windowCount(); ++window) {
        const Subgroups found =
            findSubgroups(facts.result.structure.graphs.at(Channel::Fused).graph(spanOfWindow(window)));
        length = found.members == previous ? length + 1 : 1;
        const bool isMeasured = std::ranges::all_of(facts.streams.dyads, [&](const Dyad& dyad) {
            return facts.edge(Channel::Fused, dyad.pair, spanOfWindow(window)).coverage >= 0.5;
        });
        length = isMeasured && found.modularity >= clearSplit ? length : 0;
        previous = found.members;
        if (length > longest) {
            longest = length;
            lasting = found.members;
            span = {facts.result.structure.windows()[window + 1 - length].start,
                    facts.result.structure.windows()[window].end};
        }
    }
    if (longest < fewestWindows) {
        return {};
    }
    QStringList parts;
    for (const std::vector<int>& members : lasting) {
        QStringList names;
        std::ranges::transform(members, std::back_inserter(names),
                               [&](int person) { return facts.result.people[person]; });
        parts << listText(names);
    }
    return {{Text::tr("The group worked in parts: %1.").arg(parts.join("; ")), span,
             Text::tr("From %1 you worked in smaller groups. Was that planned, and how did you bring the "
                      "results together?")
                 .arg(clockText(span.start))}};
}

Findings findingsOf(const SessionFacts& facts) {
    const std::array kinds{speechFindings(facts), gazeFindings(facts), placeFindings(facts),
                           splitFindings(facts)};
    Findings findings;
    for (std::size_t rank = 0; rank < std::ranges::max(kinds, {}, &Findings::size).size(); ++rank) {
        for (const Findings& kind : kinds) {
            if (rank < kind.size()) {
                findings.push_back(kind[rank]);
            }
        }
    }
    return findings;
}

} // namespace murmr::report
