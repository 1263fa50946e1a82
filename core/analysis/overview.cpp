#include "core/analysis/overview.h"

#include "core/analysis/analyse.h"

namespace murmr {
namespace {

std::optional<Time> firstTableTimeOf(const Participant& person) {
    std::vector<Time> firsts;
    if (person.speech && !person.speech->microphone && !person.speech->segments.isEmpty()) {
        firsts.push_back(person.speech->segments.begin()->start);
    }
    if (person.gaze && !person.gaze->tracked.isEmpty()) {
        firsts.push_back(person.gaze->tracked.begin()->start);
    }
    if (person.rays && !person.rays->times.empty()) {
        firsts.push_back(person.rays->times.front());
    }
    if (person.pose && !person.pose->times.empty()) {
        firsts.push_back(person.pose->times.front());
    }
    return firsts.empty() ? std::nullopt : std::optional(std::ranges::min(firsts));
}

void addCoverage(PersonOverview& person, const Member& member, const Session& session) {
    person.speech = member.speech;
    person.speechCoverage = member.speechCoverage;
    person.gazeCoverage = member.gazeCoverage;
    person.gazeSource = member.gazeSource;
    person.poseCoverage = poseCoverageOf(member);
    for (MediaFile file : member.media) {
        if (file.hasPicture) {
            person.videoCoverage = person.videoCoverage.united(IntervalSet({file.span()}));
        }
        file.clock.offset += session.origin;
        person.media.push_back(file);
    }
}

QStringList objectsIn(const Recording& recording) {
    QStringList names;
    std::ranges::transform(recording.objects, std::back_inserter(names), &SceneObject::name);
    for (const Participant& person : recording.participants) {
        if (person.gaze) {
            std::ranges::transform(person.gaze->objects, std::back_inserter(names), &ObjectGaze::object);
        }
    }
    names.removeDuplicates();
    return names;
}

} // namespace

SessionOverview overviewOf(const Project& project, const SessionEntry& entry, const Settings& settings,
                           const Job& job) {
    const Recording recording = project.recording(entry.recording);
    const Session session = prepareSession(recording, entry.adjustments, settings, job);
    SessionOverview overview{entry,
                             settings,
                             {session.origin, session.origin + session.duration},
                             {},
                             objectsIn(recording),
                             obstacleOf(session, settings),
                             recording.problems};
    std::ranges::copy(session.problems, std::back_inserter(overview.problems));

    for (const Participant& participant : recording.participants) {
        PersonOverview& person = overview.people.emplace_back(
            PersonOverview{participant.name, firstTableTimeOf(participant),
                           std::ranges::any_of(participant.media, &MediaFile::hasSound)});
        const auto member =
            std::ranges::find(session.members, entry.adjustments.nameOf(participant.name), &Member::name);
        if (member != session.members.end() && !entry.adjustments.of(participant.name).isExcluded) {
            person.member = static_cast<int>(member - session.members.begin());
            addCoverage(person, *member, session);
        }
    }
    return overview;
}

} // namespace murmr
