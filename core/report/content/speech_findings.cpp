#include "core/report/content/findings.h"
#include "core/report/content/wording.h"

namespace murmr::report {
namespace {

/// Shares closer than this, relative to the even share, are not told apart.
constexpr double sameShare = 0.1;
constexpr Time longestPauseInTurn = 2s;

void addBalance(Findings& findings, const SessionFacts& facts) {
    std::vector<int> heard;
    for (int person = 0; person < facts.size(); ++person) {
        if (isKnown(facts.speakingShare(person))) {
            heard.push_back(person);
        }
    }
    const auto coverage = [&](int person) { return facts.speech(person).coverage; };
    // Someone who was recorded for less of the session would seem quieter than they were.
    if (heard.size() < 2 || coverage(std::ranges::min(heard, {}, coverage)) <
                                0.9 * coverage(std::ranges::max(heard, {}, coverage))) {
        return;
    }
    const auto share = [&](int person) { return facts.speakingShare(person); };
    const double least = share(std::ranges::min(heard, {}, share));
    const double most = share(std::ranges::max(heard, {}, share));
    const double margin = sameShare / static_cast<double>(heard.size());
    const auto those = [&](double wanted) {
        QStringList named;
        for (const int person : heard) {
            if (std::abs(share(person) - wanted) < margin) {
                named << Text::tr("%1 (%2)").arg(fenced(facts.result.people[person]),
                                                 percentText(share(person)));
            }
        }
        return listText(named);
    };
    QString text = most - least < 3 * margin
                       ? Text::tr("Speaking time was shared about evenly, from %1 to %2 each.")
                             .arg(percentText(least), percentText(most))
                       : Text::tr("%1 spoke most, and %2 least.").arg(those(most), those(least));
    if (std::ssize(heard) < facts.size()) {
        text += ' ' + Text::tr("This counts only those whose speech was recorded.");
    }
    findings.push_back({text, facts.whole(),
                        Text::tr("Did the way you shared the talking suit the task? Was there something that "
                                 "you did not get to say?")});
}

void addLiveliest(Findings& findings, const SessionFacts& facts) {
    const auto changesIn = [&](Interval span) { return facts.handoversDuring(span); };
    const Interval span = std::ranges::max(facts.result.structure.windows(), {}, changesIn);
    if (changesIn(span) >= 2) {
        findings.push_back({Text::tr("The quickest exchange: the speaker changed %1 times in %2.")
                                .arg(QString::number(changesIn(span)), lengthText(toSeconds(span.length()))),
                            span,
                            Text::tr("At %1 the talk went back and forth quickly. What were you working out?")
                                .arg(clockText(span.start))});
    }
}

void addLongestTurn(Findings& findings, const SessionFacts& facts) {
    Interval longest;
    int speaker = 0;
    for (int person = 0; person < facts.size(); ++person) {
        Interval turn{Time::min() / 2, Time::min() / 2};
        for (const Interval whole : facts.streams.members[person].speech.overlapping(facts.whole())) {
            const Interval segment = whole.clippedTo(facts.whole());
            const auto next = std::ranges::upper_bound(facts.handovers, turn.start, {}, &Handover::time);
            const bool goesOn = segment.start - turn.end <= longestPauseInTurn &&
                                (next == facts.handovers.end() || next->time > segment.start);
            turn = {goesOn ? turn.start : segment.start, segment.end};
            if (turn.length() > longest.length()) {
                longest = turn;
                speaker = person;
            }
        }
    }
    if (longest.length() >= 1s) {
        findings.push_back(
            {Text::tr("%1 had the longest turn at speaking, %2.")
                 .arg(facts.result.people[speaker], lengthText(toSeconds(longest.length()))),
             longest,
             longest.length() >= 15s
                 ? Text::tr("From %1 one person spoke for a while. What did the others take from it?")
                       .arg(clockText(longest.start))
                 : QString(),
             {speaker}});
    }
}

void addLongestSilence(Findings& findings, const SessionFacts& facts) {
    IntervalSet known({facts.whole()});
    IntervalSet spoken;
    for (const Member& member : facts.streams.members) {
        known = known.intersected(member.speechCoverage);
        spoken = spoken.united(member.speech);
    }
    std::vector<Interval> gaps = spoken.gapsWithin(facts.whole()).intersected(known).intervals();
    gaps.emplace_back();
    if (const Interval longest = std::ranges::max(gaps, {}, &Interval::length); longest.length() >= 2s) {
        findings.push_back({Text::tr("The longest time without speech lasted %1.")
                                .arg(lengthText(toSeconds(longest.length()))),
                            longest,
                            longest.length() >= 10s
                                ? Text::tr("From %1 no one spoke for a while. What were you each doing?")
                                      .arg(clockText(longest.start))
                                : QString()});
    }
}

} // namespace

Findings speechFindings(const SessionFacts& facts) {
    Findings findings;
    if (facts.has(Channel::Conversation)) {
        addBalance(findings, facts);
        addLiveliest(findings, facts);
        addLongestTurn(findings, facts);
        addLongestSilence(findings, facts);
    }
    return findings;
}

} // namespace murmr::report
