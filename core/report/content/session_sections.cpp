#include "core/report/content/sections.h"
#include "core/report/content/wording.h"
#include "core/temporal/results/pattern_names.h"

namespace murmr::report {
namespace {

/// So that a figure fits on a page.
constexpr std::size_t mostLanes = 36;

QString readingOf(Channel channel, const Settings& settings) {
    return std::array{
        Text::tr("How long each person spoke. It counts towards every listener alike."),
        Text::tr("How long two people attended to the same thing at the same time."),
        Text::tr("How long two people's heads were within %1 m.").arg(numberText(settings.nearMetres, 2)),
        Text::tr("The measured channels taken together."),
        Text::tr("How long one person spoke while the other looked at them or faced them.")}
        .at(static_cast<int>(channel));
}

void addLanes(Blocks& blocks, const Figure& heading, const TimeLanes& all) {
    for (std::size_t first = 0; first < all.lanes.size(); first += mostLanes) {
        const auto part = std::span(all.lanes).subspan(first, std::min(mostLanes, all.lanes.size() - first));
        const QString key =
            first == 0 ? heading.key : heading.key + '-' + QString::number(first / mostLanes + 1);
        blocks.emplace_back(
            FigureRow{{{key, heading.title, heading.caption,
                        TimeLanes{all.extent, {part.begin(), part.end()}, all.patternNames}}}});
    }
}

QString commonestPattern(const SessionFacts& facts, int pair) {
    const std::vector<IntervalSet> spans = patternSpansOf(facts.source.run(), facts.index, pair);
    const auto most = std::ranges::max_element(spans, {}, &IntervalSet::length);
    return most->isEmpty() ? "–"
                           : patternTitle(facts.source.run().patterns->clusters[most - spans.begin()].name);
}

} // namespace

Sociogram sociogramOf(const SessionResult& session, Channel channel) {
    GraphMetrics metrics = session.structure.metrics.at(channel)[wholeSession];
    // Everyone has one size and no mark, since a team would read a ranking as a verdict.
    metrics.centrality.assign(session.people.size(), 1);
    return {session.people, channel, session.structure.graphs.at(channel).graph(wholeSession), metrics};
}

Blocks sociogramsOf(const SessionFacts& facts) {
    Blocks blocks{Paragraph{
        Text::tr("Each picture shows one kind of contact over the whole session, on a scale of its own. "
                 "A wider line or a darker cell means more of it. Dashes or hatching mean no data. "
                 "Shading, or a number on the diagonal, marks people who formed a subgroup."),
        Paragraph::Tone::Quiet}};
    const int columns = facts.size() <= 4 ? 3 : 2;
    FigureRow row{{}, columns};
    for (const auto& [channel, series] : facts.result.structure.graphs) {
        // With one channel, the fused graph only repeats it.
        if (channel == Channel::Fused && facts.result.structure.fusion.size() < 2) {
            continue;
        }
        const QString caption =
            readingOf(channel, facts.source.run().settings) + ' ' + facts.result.caveats.of(channel).text();
        row.figures.push_back({"sociogram-" + channelKey(channel), channelTitle(channel), caption.trimmed(),
                               sociogramOf(facts.result, channel)});
        if (std::ssize(row.figures) == columns) {
            blocks.emplace_back(std::exchange(row, {{}, columns}));
        }
    }
    if (!row.figures.empty()) {
        blocks.emplace_back(row);
    }
    return blocks;
}

Blocks timelineOf(const SessionFacts& facts) {
    const Run& run = facts.source.run();
    TimeLanes speech{facts.whole()};
    TimeLanes attention{facts.whole()};
    TimeLanes patterns{facts.whole(), {}, patternNamesOf(run)};
    for (int person = 0; facts.has(Channel::Conversation) && person < facts.size(); ++person) {
        const Member& member = facts.streams.members[person];
        speech.lanes.push_back(
            {member.name, member.speechCoverage, {{member.speech, {Ink::Of::Person, person}}}});
    }
    for (int pair = 0; const Dyad& dyad : facts.streams.dyads) {
        const QString name = pairName(facts.result.people, dyad.pair);
        if (facts.showsPatterns()) {
            TimeLane& lane = patterns.lanes.emplace_back(TimeLane{name});
            for (int cluster = 0; const IntervalSet& spans : patternSpansOf(run, facts.index, pair)) {
                lane.stretches.push_back({spans, {Ink::Of::Cluster, cluster++}});
            }
        } else if (facts.has(Channel::Attention)) {
            IntervalSet joint;
            for (const ObjectGaze& gaze : dyad.jointFixations) {
                joint = joint.united(gaze.spans);
            }
            attention.lanes.push_back({name, dyad.gazeCoverage, {{joint, {Ink::Of::Accent}}}});
        }
        ++pair;
    }
    const QString hatching = Text::tr("Hatching means no data.");
    const QString reading =
        Text::tr("Each colour is a way of working that recurs in the data, found by the program.");
    Blocks blocks;
    addLanes(blocks, {"speech", Text::tr("Who spoke when"), hatching}, speech);
    addLanes(blocks, {"attention", Text::tr("When pairs attended to the same thing"), hatching}, attention);
    addLanes(blocks, {"patterns", Text::tr("How each pair worked"), reading + ' ' + hatching}, patterns);
    return blocks;
}

Blocks pairTableOf(const SessionFacts& facts) {
    Grid grid{{Text::tr("Pair")}};
    for (const Dyad& dyad : facts.streams.dyads) {
        grid.rows.push_back({pairName(facts.result.people, dyad.pair)});
    }
    const auto addColumn = [&](bool isMeasured, const QString& title,
                               const std::function<QString(const Dyad&)>& cell) {
        if (isMeasured) {
            grid.columns << title;
            for (std::size_t pair = 0; pair < grid.rows.size(); ++pair) {
                grid.rows[pair] << cell(facts.streams.dyads[pair]);
            }
        }
    };
    addColumn(
        facts.has(Channel::Conversation), Text::tr("Spoke right after each other"), [&](const Dyad& dyad) {
            const auto count = std::ranges::count(facts.handovers, dyad.pair, [](const Handover& handover) {
                return Pair{std::min(handover.from, handover.to), std::max(handover.from, handover.to)};
            });
            return isKnown(facts.speech(dyad.pair.a).weight + facts.speech(dyad.pair.b).weight)
                       ? Text::tr("%L1 ×").arg(count)
                       : "–";
        });
    addColumn(facts.has(Channel::Attention), Text::tr("Shared attention"),
              [&](const Dyad& dyad) { return lengthText(facts.edge(Channel::Attention, dyad.pair).weight); });
    addColumn(facts.hasDistances(), Text::tr("Close together"),
              [&](const Dyad& dyad) { return lengthText(facts.edge(Channel::Proximity, dyad.pair).weight); });
    addColumn(facts.hasDistances(), Text::tr("Mean distance (m)"), [&](const Dyad& dyad) {
        const auto skipped = std::min<std::size_t>(floorSecond(facts.whole().start), dyad.distances.size());
        return numberText(meanOfKnown(std::span(dyad.distances).subspan(skipped)), 1);
    });
    grid.textColumns << static_cast<int>(grid.columns.size());
    addColumn(facts.showsPatterns(), Text::tr("Commonest pattern"), [&](const Dyad& dyad) {
        return commonestPattern(facts, static_cast<int>(&dyad - facts.streams.dyads.data()));
    });
    return {grid};
}

Blocks completenessOf(const SessionFacts& facts) {
    constexpr qsizetype mostProblems = 12;
    Grid grid{
        {Text::tr("Person"), Text::tr("Speech"), Text::tr("Gaze"), Text::tr("Position"), Text::tr("Video")}};
    for (const Member& member : facts.streams.members) {
        IntervalSet video;
        for (const MediaFile& file : member.media) {
            video = file.hasPicture ? video.united(IntervalSet({file.span()})) : video;
        }
        QStringList& row = grid.rows.emplace_back(QStringList{member.name});
        for (const IntervalSet& covered :
             {member.speechCoverage, member.gazeCoverage, poseCoverageOf(member), video}) {
            row << percentText(covered.isEmpty() ? unknown
                                                 : toSeconds(covered.lengthWithin(facts.whole())) /
                                                       toSeconds(facts.whole().length()));
        }
    }
    Blocks blocks{
        Paragraph{
            Text::tr("How much of %1 each recording covers. A dash means that there is none. Missing data is "
                     "never counted as silence or as distance.")
                .arg(periodText(facts.whole())),
            Paragraph::Tone::Quiet},
        grid};
    const QStringList problems = facts.source.problemsOf(facts.index);
    ItemList items;
    for (const QString& problem : problems.mid(0, mostProblems)) {
        items.push_back({"•", problem});
    }
    if (problems.size() > mostProblems) {
        items.push_back({"•", Text::tr("The Study workspace lists the rest.")});
    }
    if (!items.empty()) {
        blocks.emplace_back(Paragraph{Text::tr("Remarks on the recordings"), Paragraph::Tone::Heading});
        blocks.emplace_back(items);
    }
    return blocks;
}

} // namespace murmr::report
