#include "core/import/session/assemble.h"

#include "core/base/quantile.h"
#include "core/base/text.h"
#include "core/import/limits.h"
#include "core/import/session/merge_tracks.h"
#include "core/import/streams/stamps.h"

#include <algorithm>

namespace murmr {
namespace {

bool hasStream(const Participant& participant, StreamKind kind) {
    switch (kind) {
    case StreamKind::Gaze:
    case StreamKind::Rays:
        return participant.gaze || participant.rays;
    case StreamKind::Pose:
        return participant.pose.has_value();
    default:
        return participant.speech.has_value();
    }
}

/// Asks the user about an unreadable table only if the stream that it may hold is still missing.
void askAboutUnread(const LoadedFile& loaded, Recording& recording) {
    const UnreadStream& unread = *loaded.content.unread;
    const auto lacksIt = [&](const Participant& participant) {
        return (loaded.file.owner.isEmpty() || loaded.file.owner == participant.name) &&
               !hasStream(participant, unread.kind);
    };
    if (recording.participants.empty() || std::ranges::any_of(recording.participants, lacksIt)) {
        throw UnmappedTable(unread.reason);
    }
    recording.problems.push_back(
        {unread.reason.what.then(Text::phrase("It was passed over, as other files hold that stream.")),
         {},
         loaded.file.path,
         0,
         {},
         loaded.file.owner});
}

void addMedia(const LoadedFile& loaded, const Roster& roster, Recording& recording) {
    const auto owner =
        std::ranges::find(recording.participants, roster.ownerOf(loaded.file), &Participant::name);
    if (owner != recording.participants.end()) {
        owner->media.push_back(*loaded.content.media);
    } else {
        recording.problems.push_back(
            {Text::phrase("The file is no one person's, and was passed over."),
             Text::phrase("If it is from a headset, move it to its wearer's folder."), loaded.file.path});
    }
}

/// The median distance from a ray's origin to the head at that time.
double raysToHead(const RayStream& rays, const PoseStream& pose) {
    std::vector<double> distances;
    for (std::size_t ray = 0; ray < rays.times.size(); ray += strideToJudge(rays.times.size())) {
        const auto next = std::ranges::lower_bound(pose.times, rays.times[ray]);
        const Vec3& origin = rays.origins[ray];
        if (next != pose.times.end() && *next - rays.times[ray] < 1s && isKnown(origin[0])) {
            const Vec3& head = pose.positions[next - pose.times.begin()];
            distances.push_back(std::hypot(origin[0] - head[0], origin[1] - head[1], origin[2] - head[2]));
        }
    }
    return middleValue(std::move(distances));
}

void reportDoubts(const Participant& person, Problems& problems) {
    const auto add = [&](const Phrase& what, const Phrase& remedy) {
        problems.push_back({what, remedy, {}, 0, {}, person.name});
    };
    if (!person.speech && !person.gaze && !person.rays && !person.pose && person.media.empty()) {
        add(Text::phrase("The person has no stream."),
            Text::phrase("Add their files, or remove their folder."));
    } else if (person.rays && person.rays->isHeadRelative &&
               (!person.pose || person.pose->rotations.empty())) {
        add(Text::phrase(
                "The gaze rays turn with the head, and without its rotation they cannot be placed in "
                "the room."),
            Text::phrase("Add a pose table with the head's whole rotation, on the same clock."));
    } else if (person.rays && !person.rays->isHeadRelative && person.pose) {
        if (const double distance = raysToHead(*person.rays, *person.pose); distance > 1) {
            add(Text::phrase("The gaze rays start %1 m from the head, so the two are not in one space.")
                    .arg(distance, 0, 'f', 2),
                Text::phrase("Log both in world space; as they stand, one of them is misplaced."));
        }
    }
}

} // namespace

Recording assembleRecording(const SessionFolder& folder, std::vector<LoadedFile> files,
                            const SpeakerMap& speakers) {
    const Roster roster(folder, files, speakers);
    Recording recording{nameOfFolder(folder.path), folder.path};
    for (const QString& name : roster.people()) {
        recording.participants.push_back({name});
    }

    std::vector<AssignedTrack> tracks;
    QString fileWithAllSpeech;
    for (LoadedFile& loaded : files) {
        std::ranges::move(assignTracks(loaded, roster, folder.path), std::back_inserter(tracks));
        std::ranges::move(loaded.content.objects, std::back_inserter(recording.objects));
        if (recording.objects.size() > mostSceneObjects) {
            throw InputError(tooManyObjectsProblem(loaded.file.path));
        }
        for (Problem& problem : loaded.content.problems) {
            problem.participant = roster.named(loaded.file.owner);
            recording.problems.push_back(std::move(problem));
        }
        if (loaded.content.media) {
            addMedia(loaded, roster, recording);
        }
        if (loaded.content.hasAllSpeech && loaded.file.owner.isEmpty()) {
            fileWithAllSpeech = loaded.file.path;
        }
    }

    for (Participant& participant : recording.participants) {
        mergeTracks(tracks, participant, recording.problems);
        if (!participant.speech && !fileWithAllSpeech.isEmpty()) {
            participant.speech.emplace();
            recording.problems.push_back(
                {Text::phrase("No line names %1, who therefore counts as silent.").arg(participant.name),
                 {},
                 fileWithAllSpeech,
                 0,
                 {},
                 participant.name});
        }
        reportDoubts(participant, recording.problems);
    }
    for (const LoadedFile& loaded : files) {
        if (loaded.content.unread) {
            askAboutUnread(loaded, recording);
        }
    }
    return recording;
}

} // namespace murmr
