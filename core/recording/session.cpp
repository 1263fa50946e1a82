#include "core/recording/session.h"

#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/recording/alignment.h"
#include "core/recording/attention.h"
#include "core/recording/pose_seconds.h"
#include "core/recording/regards.h"
#include "core/recording/session_span.h"

namespace murmr {
namespace {

/// Two heads cannot both be this close to one point.
constexpr double originRadiusMetres = 0.15;

IntervalSet inSessionTime(const IntervalSet& shared, Interval sessionSpan) {
    return onSharedClock(shared.intersected(IntervalSet({sessionSpan})), {-sessionSpan.start});
}

std::vector<ObjectGaze> inSessionTime(const std::vector<ObjectGaze>& shared, Interval sessionSpan,
                                      Time shortest = {}) {
    std::vector<ObjectGaze> objects;
    for (const ObjectGaze& gaze : shared) {
        IntervalSet spans = inSessionTime(gaze.spans, sessionSpan).withoutShorterThan(shortest);
        if (!spans.isEmpty()) {
            objects.push_back({gaze.object, std::move(spans)});
        }
    }
    return objects;
}

Member memberOf(const Participant& person, const Attention& attention, Interval span) {
    Member member;
    member.name = person.name;
    if (const auto& speech = person.speech) {
        const Interval covered = speech->microphone ? person.media.at(*speech->microphone).span() : span;
        member.speech = inSessionTime(speech->segments, span);
        member.speechCoverage = inSessionTime(speech->heard.value_or(IntervalSet({covered})), span);
    }
    member.gaze = inSessionTime(attention.objects, span);
    member.gazeCoverage = inSessionTime(attention.coverage, span);
    member.gazeSource = attention.source;
    if (person.pose) {
        member.positions = positionsOnSeconds(*person.pose, span);
        member.headings = headingsOnSeconds(*person.pose, span);
    }
    member.media = person.media;
    return member;
}

/// Makes the media's clocks lead to session time. `found` is the span before the user's start and end.
void anchorMedia(Session& session, Interval found) {
    bool isAnyAdrift = false;
    for (Member& member : session.members) {
        for (MediaFile& file : member.media) {
            const bool adrift = isAdrift(file, found);
            file.clock.offset += (adrift ? found.start : 0s) - session.origin;
            isAnyAdrift = isAnyAdrift || adrift;
        }
    }
    if (isAnyAdrift) {
        session.problems.push_back(
            {.what = Text::phrase(
                 "The tables do not count from 0, so sound and video are taken to start with them."),
             .remedy =
                 Text::phrase("If they are out of step, set the files' offsets in the Study workspace."),
             .topic = Problem::Topic::Clocks});
    }
}

bool startAtSeparateOrigins(const std::vector<Participant>& people) {
    return std::ranges::count_if(people, [](const Participant& person) {
               // Headsets put their origin at the head or on the floor below it, so height does not count.
               return person.pose && !person.pose->positions.empty() &&
                      std::hypot(person.pose->positions[0][0], person.pose->positions[0][2]) <
                          originRadiusMetres;
           }) >= 2;
}

std::vector<Participant> alignedPeople(const Recording& recording, const Adjustments& adjustments) {
    std::vector<Participant> people;
    for (const Participant& participant : recording.participants) {
        if (const PersonAdjustments& own = adjustments.of(participant.name); !own.isExcluded) {
            people.push_back(aligned(participant, own));
            people.back().name = adjustments.nameOf(participant.name);
        }
    }
    std::ranges::stable_sort(people, {}, &Participant::name);
    return people;
}

void addRemarks(Session& session) {
    if (session.hasSeparateOrigins) {
        session.problems.push_back(
            {.what = Text::phrase(
                 "Several tracks start at (0, 0, 0), so the headsets may not share an origin, and "
                 "proximity may be wrong."),
             .remedy = Text::phrase(
                 "Give each person a spatial transform, in the Study workspace or in session.json."),
             .topic = Problem::Topic::People});
    }
    if (const auto twin = std::ranges::adjacent_find(session.members, {}, &Member::name);
        twin != session.members.end()) {
        session.obstacle = {.what = Text::phrase("Two people are named “%1”.").arg(twin->name),
                            .remedy = Text::phrase("Rename one."),
                            .topic = Problem::Topic::People};
    }
    if (session.obstacle) {
        session.obstacle->session = session.name;
    }
    for (Problem& problem : session.problems) {
        problem.session = session.name;
    }
}

} // namespace

IntervalSet poseCoverageOf(const Member& member) {
    IntervalSet covered;
    for (std::int64_t second = 0; second < std::ssize(member.positions); ++second) {
        covered.append(isKnown(member.positions[second][0]) ? Interval{atSecond(second), atSecond(second + 1)}
                                                            : Interval{});
    }
    return covered;
}

std::vector<Pair> pairsOf(int groupSize) {
    std::vector<Pair> pairs;
    for (int a = 0; a < groupSize; ++a) {
        for (int b = a + 1; b < groupSize; ++b) {
            pairs.push_back({a, b});
        }
    }
    return pairs;
}

Session prepareSession(const Recording& recording, const Adjustments& adjustments, const Settings& settings,
                       const Job& job) {
    const std::vector<Participant> people = alignedPeople(recording, adjustments);
    const SessionSpan found = findSessionSpan(people, adjustments);
    const Interval span = found.span;
    Session session{adjustments.name.isEmpty() ? recording.name : adjustments.name, adjustments.condition,
                    span.start, span.length()};
    session.hasSeparateOrigins = startAtSeparateOrigins(people);
    session.obstacle = found.obstacle;
    session.problems = found.problems;

    const Job quiet = job.silent();
    std::vector<Attention> attention(people.size());
    session.members.resize(people.size());
    parallelFor(people.size(), quiet, [&](std::size_t i) {
        attention[i] =
            attentionOf(people[i], recording.objects, adjustments.headAsGaze, settings, span, quiet);
        session.members[i] = memberOf(people[i], attention[i], span);
    });

    const std::vector<Pair> pairs = pairsOf(static_cast<int>(people.size()));
    session.dyads.resize(pairs.size());
    parallelFor(pairs.size(), quiet, [&](std::size_t i) {
        const auto [a, b] = pairs[i];
        const Attention joint = jointAttention(attention[a], attention[b], quiet);
        session.dyads[i] = {pairs[i], inSessionTime(joint.objects, span, settings.minGaze),
                            inSessionTime(joint.coverage, span),
                            distancesBetween(session.members[a].positions, session.members[b].positions)};
    });

    addRegards(session, adjustments);
    anchorMedia(session, adjustments.start ? findSessionSpan(people, {}).span : span);
    addRemarks(session);
    return session;
}

} // namespace murmr
