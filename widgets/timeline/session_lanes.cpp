#include "widgets/timeline/session_lanes.h"

#include "core/base/text.h"
#include "core/recording/object_names.h"
#include "core/structure/window_stretch.h"
#include "core/temporal/results/pattern_names.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"
#include "widgets/timeline/label_lanes.h"

namespace murmr {
namespace {

/// In session time, and empty for a note of another session.
Interval noteSpan(const Note& note, const SessionResult& session) {
    return note.folderName == session.entry.folderName ? Clock{-session.origin}.toShared(note.span)
                                                       : Interval{};
}

std::span<const Episode> episodesOf(int pair, const Selection& selection) {
    const auto& patterns = selection.run()->patterns;
    return patterns ? patterns->episodesOf(selection.sessionIndex(), pair) : std::span<const Episode>();
}

QString titleOf(const Episode& episode, const Patterns& patterns) {
    return patternTitle(
        (episode.pair == wholeGroup ? patterns.phases : patterns.clusters)[episode.cluster].name);
}

void paintEpisodes(QPainter& painter, const QRectF& bar, int pair, const Selection& selection,
                   const TimeAxis& axis) {
    IntervalSet known;
    for (const Episode& episode : episodesOf(pair, selection)) {
        known.append(episode.span);
        if (!episode.span.clippedTo(axis.visible()).isEmpty()) {
            QRectF block = axis.rectOf(episode.span.clippedTo(axis.visible()), bar);
            block.setRight(block.right() - (block.width() > 7 ? 1 : 0));
            if (pair == wholeGroup) {
                paintBlock(painter, block, phaseColour(episode.cluster),
                           titleOf(episode, *selection.run()->patterns));
            } else {
                painter.fillRect(block, patternColour(episode.cluster));
            }
        }
    }
    const auto windows = selection.session()->structure.windows();
    for (const Interval gap :
         known.gapsWithin(Interval{windows.front().start, windows.back().end}.clippedTo(axis.visible()))) {
        painter.fillRect(axis.rectOf(gap, bar), missingDataBrush());
    }
}

/// Empty outside the episodes.
QString describeEpisodeAt(Time time, int pair, const Selection& selection) {
    const auto episodes = episodesOf(pair, selection);
    const auto episode =
        std::ranges::find_if(episodes, [&](const Episode& one) { return one.span.contains(time); });
    if (episode == episodes.end()) {
        return {};
    }
    const QString when = isKnown(episode->probability)
                             ? Text::tr("%1, %L2% sure")
                                   .arg(spanText(episode->span))
                                   .arg(static_cast<int>(100 * episode->probability))
                             : spanText(episode->span);
    return titleOf(*episode, *selection.run()->patterns) + '\n' + when;
}

void paintPatterns(QPainter& painter, const QRectF& lane, int pair, const Selection& selection,
                   const TimeAxis& axis) {
    if (pair == selection.pairIndex()) {
        painter.fillRect(QRectF(lane.topLeft(), QPointF(axis.right(), lane.bottom())), theme().highlight);
        painter.setFont(scaledFont(painter.font(), 1, QFont::Bold));
    }
    // Each of two long names is cut, so that neither hides the other.
    const auto cutName = [&](int person) {
        return painter.fontMetrics().elidedText(selection.session()->people[person], Qt::ElideMiddle,
                                                qRound(nameRect(lane).width() / 2) - 8);
    };
    const Pair people = selection.pairs()[pair];
    const QString whole = pairText(*selection.session(), people);
    const bool fits = painter.fontMetrics().horizontalAdvance(whole) < nameRect(lane).width();
    paintLine(painter, nameRect(lane), fits ? whole : cutName(people.a) + " – " + cutName(people.b),
              theme().text, Qt::AlignRight);
    const QRectF bar = lane.adjusted(0, 1, 0, -1);
    paintEpisodes(painter, bar, pair, selection, axis);
    const int last = selection.windowAt(axis.visible().end);
    for (int window = selection.windowAt(axis.visible().start); window <= last; ++window) {
        const PatternWindow* found = selection.patternWindow(pair, window);
        if (found == nullptr || found->cluster == noCluster) {
            continue;
        }
        const QRectF cell = axis.rectOf(ownStretchOf(selection.session()->structure, window), bar);
        if (!selection.marked().empty() && !selection.isMarked(*found)) {
            painter.fillRect(cell, faded(theme().surface, 0.78));
        }
        if (found->isUnfamiliar()) {
            painter.fillRect(cell, QBrush(theme().surface, Qt::DiagCrossPattern));
        }
    }
}

Lane patternLane(int pair, const Selection& selection, const TimeAxis& axis) {
    return {15, 32,
            [&, pair](QPainter& painter, const QRectF& lane) {
                paintPatterns(painter, lane, pair, selection, axis);
            },
            [&, pair](Time time) {
                const PatternWindow* window = selection.patternWindow(pair, selection.windowAt(time));
                const QString episode = describeEpisodeAt(time, pair, selection);
                const QString who = pairText(*selection.session(), selection.pairs()[pair]);
                return who + '\n' +
                       (episode.isEmpty() || window->isUnfamiliar() ? patternText(*selection.run(), window)
                                                                    : episode);
            }};
}

Lane phaseLane(const Selection& selection, const TimeAxis& axis) {
    return {17, 24,
            [&](QPainter& painter, const QRectF& lane) {
                paintLine(painter, nameRect(lane), Text::tr("Phase"), theme().text, Qt::AlignRight);
                paintEpisodes(painter, lane.adjusted(0, 1, 0, -1), wholeGroup, selection, axis);
            },
            [&](Time time) { return describeEpisodeAt(time, wholeGroup, selection); }};
}

Lane notesLane(const Document& document, const Selection& selection, const TimeAxis& axis) {
    return {17, 20,
            [&](QPainter& painter, const QRectF& lane) {
                paintLine(painter, nameRect(lane), Text::tr("Notes"), theme().mutedText, Qt::AlignRight);
                for (const Note& note : document.notes()) {
                    const QRectF block =
                        axis.rectOf(noteSpan(note, *selection.session()), lane.adjusted(0, 1, 0, -1));
                    paintBlock(painter, block, theme().warningSurface, note.text.simplified());
                    painter.fillRect(QRectF(block.topLeft(), QSizeF(2, block.height())), theme().warning);
                }
            },
            [&](Time time) {
                const auto note = noteAt(document, selection, time);
                return note ? Text::tr("%1\nDouble-click to edit.").arg(document.notes()[*note].text)
                            : QString();
            }};
}

/// `paintData` gets the bar, already hatched where `coverage` has none.
template <typename Paint>
Lane streamLane(const QString& name, const IntervalSet& coverage, const TimeAxis& axis,
                const Paint& paintData) {
    return {13, 18, [&axis, name, coverage, paintData](QPainter& painter, const QRectF& lane) {
                paintData(painter, paintStreamLane(painter, lane, axis, name, axis.visible(), coverage));
            }};
}

Lane intervalLane(const QString& name, const IntervalSet& coverage, const IntervalSet& shown,
                  const QColor& colour, const TimeAxis& axis) {
    return streamLane(name, coverage, axis, [&axis, shown, colour](QPainter& painter, const QRectF& bar) {
        axis.paintIntervals(painter, shown, bar, colour);
    });
}

Lane gazeLane(const Member& member, const QStringList& people, const TimeAxis& axis) {
    // A person looked at has their own colour, and an object the same grey for everyone who looks at it.
    std::vector<QColor> colours;
    for (const ObjectGaze& gaze : member.gaze) {
        const QString key = objectKey(gaze.object);
        const auto person = std::ranges::find(people, key, objectKey);
        const auto shade = static_cast<int>(qHash(key, 0) % 5);
        colours.push_back(person != people.end() ? personColour(static_cast<int>(person - people.begin()))
                                                 : QColor::fromHsl(215, 25, 95 + 22 * shade));
    }
    const QString name =
        member.gazeSource == GazeSource::Head ? Text::tr("%1's head faces") : Text::tr("%1 looks at");
    Lane lane =
        streamLane(name.arg(member.name), member.gazeCoverage, axis,
                   [&axis, colours, objects = member.gaze](QPainter& painter, const QRectF& bar) {
                       const bool isRoomy = axis.visible().length() < 3min;
                       for (std::size_t i = 0; i < objects.size(); ++i) {
                           axis.paintIntervals(painter, objects[i].spans, bar, colours[i]);
                           for (const Interval span :
                                objects[i].spans.overlapping(isRoomy ? axis.visible() : Interval{})) {
                               paintBlock(painter, axis.rectOf(span, bar), colours[i], objects[i].object);
                           }
                       }
                   });
    lane.describe = [objects = member.gaze](Time time) {
        const auto seen =
            std::ranges::find_if(objects, [&](const ObjectGaze& gaze) { return gaze.spans.contains(time); });
        return seen != objects.end() ? seen->object : QString();
    };
    return lane;
}

void addPersonLanes(std::vector<Lane>& lanes, LaneKind kind, int person, const Selection& selection,
                    const TimeAxis& axis) {
    const Member& member = selection.streams()->members[person];
    const ChannelGraphs& channels = selection.session()->structure.graphs;
    if (kind == LaneKind::Speech && channels.contains(Channel::Conversation)) {
        lanes.push_back(intervalLane(Text::tr("%1 speaks").arg(member.name), member.speechCoverage,
                                     member.speech, personColour(person), axis));
    } else if (kind == LaneKind::Gaze && channels.contains(Channel::Attention)) {
        lanes.push_back(gazeLane(member, selection.session()->people, axis));
    } else if (kind == LaneKind::Coverage) {
        for (const auto& [name, covered] : {std::pair(Text::tr("%1's sound"), member.speechCoverage),
                                            {Text::tr("%1's gaze"), member.gazeCoverage},
                                            {Text::tr("%1's pose"), poseCoverageOf(member)}}) {
            lanes.push_back(
                intervalLane(name.arg(member.name), {}, covered, personColour(person).lighter(125), axis));
        }
    }
}

} // namespace

QString laneKindTitle(LaneKind kind) {
    return std::array{Text::tr("Patterns"), Text::tr("Coders' labels"), Text::tr("Notes"), Text::tr("Speech"),
                      Text::tr("Gaze"),     Text::tr("Coverage"),       Text::tr("Phases")}
        .at(static_cast<int>(kind));
}

std::vector<Lane> lanesOf(LaneKind kind, const Document& document, const Selection& selection,
                          const TimeAxis& axis) {
    std::vector<Lane> lanes;
    if (kind == LaneKind::Clusters) {
        for (int pair = 0; pair < std::ssize(selection.pairs()); ++pair) {
            lanes.push_back(patternLane(pair, selection, axis));
        }
    } else if (kind == LaneKind::Phases) {
        if (!episodesOf(wholeGroup, selection).empty() && selection.run()->patterns->phases.size() > 1) {
            lanes.push_back(phaseLane(selection, axis));
        }
    } else if (kind == LaneKind::Coders) {
        lanes = labelLanes(document, selection, axis);
    } else if (kind == LaneKind::Notes) {
        if (std::ranges::count(document.notes(), selection.session()->entry.folderName, &Note::folderName) >
            0) {
            lanes.push_back(notesLane(document, selection, axis));
        }
    } else if (const Session* streams = selection.streams()) {
        for (int person = 0; person < std::ssize(streams->members); ++person) {
            addPersonLanes(lanes, kind, person, selection, axis);
        }
    }
    return lanes;
}

std::optional<std::size_t> noteAt(const Document& document, const Selection& selection, Time time) {
    const auto lengthIfThere = [&](const Note& note) {
        return noteSpan(note, *selection.session()).contains(time) ? note.span.length() : Time::max();
    };
    const auto shortest = std::ranges::min_element(document.notes(), {}, lengthIfThere);
    return shortest != document.notes().end() && lengthIfThere(*shortest) != Time::max()
               ? std::optional<std::size_t>(shortest - document.notes().begin())
               : std::nullopt;
}

} // namespace murmr
