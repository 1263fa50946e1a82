#include "core/report/content/phases.h"
#include "core/report/content/sections.h"
#include "core/report/content/wording.h"
#include "core/structure/subgroups.h"

namespace murmr::report {
namespace {

constexpr std::size_t mostFindings = 5;

struct StreamWords {
    Channel channel;
    QString absent;
    /// Has a placeholder for the people's names.
    QString partial;
};

QStringList gapsOf(const SessionFacts& facts) {
    const std::array words{
        StreamWords{Channel::Conversation,
                    Text::tr("Speech was not recorded, so nothing here says who spoke."),
                    Text::tr("Speech is partly or wholly missing for %1.")},
        StreamWords{Channel::Attention,
                    Text::tr("Gaze was not recorded, so nothing here says what people attended to."),
                    Text::tr("Gaze is partly or wholly missing for %1.")},
        StreamWords{Channel::Proximity,
                    Text::tr("Positions were not recorded, so nothing here says who was near whom."),
                    Text::tr("Positions are partly or wholly missing for %1.")}};
    QStringList gaps;
    for (std::size_t stream = 0; stream < words.size(); ++stream) {
        QStringList lacking;
        for (const Member& member : facts.streams.members) {
            const IntervalSet covered =
                std::array{member.speechCoverage, member.gazeCoverage, poseCoverageOf(member)}.at(stream);
            if (covered.lengthWithin(facts.whole()) < facts.whole().length() * 9 / 10) {
                lacking << member.name;
            }
        }
        if (!facts.has(words.at(stream).channel)) {
            gaps << words.at(stream).absent;
        } else if (!lacking.isEmpty()) {
            gaps << words.at(stream).partial.arg(lacking.size() == facts.size() ? Text::tr("everyone")
                                                                                : listText(lacking));
        }
    }
    return gaps;
}

QStringList sessionCautions(const SessionFacts& facts) {
    QStringList cautions;
    if (isSimulated(facts.result)) {
        cautions << Text::tr("This session is simulated: these are not real people.");
    }
    cautions << gapsOf(facts);
    if (facts.result.caveats.usesHeadAsGaze) {
        cautions << Text::tr("Attention was estimated from where heads pointed, not from the eyes.");
    }
    if (facts.result.caveats.hasSeparateOrigins) {
        cautions << Text::tr("The headsets may not share an origin, so distances between people may mean "
                             "nothing, and no finding rests on them.");
    }
    return cautions << cautionsOf(facts.source, facts.source.run().windowsOf(facts.index));
}

Figure participationFigure(const SessionFacts& facts) {
    Figure figure{"participation", Text::tr("Who took part how much")};
    PersonBars bars;
    if (facts.has(Channel::Conversation)) {
        figure.caption = Text::tr(
            "Each person's part of the recorded speaking time. Speaking is only one way to take part.");
        for (int person = 0; person < facts.size(); ++person) {
            const double share = facts.speakingShare(person);
            const double seconds = facts.speech(person).weight;
            bars.push_back({facts.result.people[person], share,
                            isKnown(seconds) ? percentText(share) + " · " + lengthText(seconds)
                                             : Text::tr("not recorded")});
        }
    } else {
        const Channel channel = facts.has(Channel::Attention) ? Channel::Attention : Channel::Proximity;
        figure.caption =
            channel == Channel::Attention
                ? Text::tr("How much of the time each person attended to the same thing as another, on "
                           "average over the others.")
                : Text::tr(
                      "How much of the time each person was close to another, on average over the others.");
        for (int person = 0; person < facts.size(); ++person) {
            std::vector<double> rates(facts.size());
            for (int other = 0; other < facts.size(); ++other) {
                rates[other] = facts.rate(facts.edge(channel, {person, other}), wholeSession);
            }
            bars.push_back(
                {facts.result.people[person], meanOfKnown(rates), percentText(meanOfKnown(rates))});
        }
    }
    figure.drawing = bars;
    return figure;
}

Figure togetherFigure(const SessionFacts& facts) {
    Figure figure{"together", Text::tr("Who worked with whom")};
    Channel channel = Channel::Fused;
    if (facts.has(Channel::Fused) && facts.result.structure.fusion.size() > 1 &&
        !facts.result.caveats.hasSeparateOrigins) {
        QStringList parts;
        for (const FusionTerm& term : facts.result.structure.fusion) {
            parts << std::array{Text::tr("speech"), Text::tr("shared attention"),
                                Text::tr("time close together")}
                         .at(static_cast<int>(term.channel));
        }
        figure.caption = Text::tr("The stronger the link, the more %1, taken together.").arg(listText(parts));
    } else if (facts.has(Channel::Attention)) {
        channel = Channel::Attention;
        figure.caption = Text::tr("The stronger the link, the longer the two attended to the same things.");
    } else if (facts.hasDistances() || !facts.has(Channel::Conversation)) {
        channel = Channel::Proximity;
        figure.caption = Text::tr("The stronger the link, the longer the two were close together.");
    } else {
        channel = Channel::Conversation;
        figure.caption = Text::tr(
            "The stronger the link, the longer the person spoke. Speech alone does not show to whom.");
    }
    if (facts.has(channel)) {
        figure.drawing = sociogramOf(facts.result, channel);
        if (channel == Channel::Fused &&
            findSubgroups(std::get<Sociogram>(figure.drawing).graph).members.size() > 1) {
            figure.caption += ' ' + Text::tr("Shading or numbers mark subgroups.");
        }
    } else {
        figure.drawing = PersonBars();
    }
    return figure;
}

QString timesOf(const IntervalSet& spans) {
    constexpr std::size_t mostListed = 2;
    if (spans.size() > mostListed) {
        return Text::tr("%1 times, %2 in all").arg(spans.size()).arg(lengthText(toSeconds(spans.length())));
    }
    QStringList periods;
    std::ranges::transform(spans, std::back_inserter(periods), periodText);
    return periods.join(Text::tr(", "));
}

void addPhases(Blocks& blocks, const SessionFacts& facts) {
    TimeLane lane;
    ItemList items;
    for (const SessionPhase& phase : phasesOf(facts)) {
        const auto index = static_cast<int>(items.size());
        lane.known = lane.known.united(phase.spans);
        lane.stretches.push_back({phase.spans, {Ink::Of::Phase, phase.cluster}, QString::number(index + 1)});
        items.push_back({QString::number(index + 1) + "  ·  " + timesOf(phase.spans), phase.text});
    }
    QStringList remarks{Text::tr("This report describes what the headsets measured. It does not rate anyone, "
                                 "or the quality of the work.")};
    if (!items.empty()) {
        blocks.emplace_back(Paragraph{Text::tr("Phases"), Paragraph::Tone::Heading});
        blocks.emplace_back(FigureRow{{{"phases", {}, {}, TimeLanes{facts.whole(), {lane}}}}});
        blocks.emplace_back(items);
    }
    if (items.size() == 1) {
        remarks.prepend(Text::tr("The data shows no clear change over the session."));
    }
    blocks.emplace_back(Paragraph{remarks.join(' '), Paragraph::Tone::Quiet});
}

} // namespace

Blocks firstPageOf(const SessionFacts& facts, const Findings& findings) {
    Blocks blocks;
    if (const QStringList cautions = sessionCautions(facts); !cautions.isEmpty()) {
        blocks.emplace_back(Paragraph{cautions.join(' '), Paragraph::Tone::Caution});
    }
    ItemList items;
    for (const Finding& finding : std::span(findings).first(std::min(findings.size(), mostFindings))) {
        items.push_back({periodText(finding.span), finding.text});
    }
    if (!items.empty()) {
        blocks.emplace_back(Paragraph{Text::tr("What stood out"), Paragraph::Tone::Heading});
        blocks.emplace_back(items);
    }
    blocks.emplace_back(FigureRow{{participationFigure(facts), togetherFigure(facts)}, 2});
    addPhases(blocks, facts);
    return blocks;
}

} // namespace murmr::report
