#include "core/import/session/merge_tracks.h"

#include "core/base/text.h"
#include "core/import/streams/stamps.h"
#include "core/recording/object_names.h"

#include <QHash>

#include <algorithm>

namespace murmr {
namespace {

IntervalSet timeOf(const SpeechStream& speech) {
    return speech.segments;
}

IntervalSet timeOf(const GazeStream& gaze) {
    return gaze.tracked;
}

template <typename Sampled>
IntervalSet timeOf(const Sampled& stream) {
    IntervalSet covered;
    for (std::size_t index = 1; index < stream.times.size(); ++index) {
        const Time time = stream.times[index - 1];
        covered.append({time, std::min(stream.times[index], time + longestPoseGap)});
    }
    return covered;
}

void join(SpeechStream& speech, SpeechStream& more) {
    speech.segments = speech.segments.united(more.segments);
}

void join(GazeStream& gaze, GazeStream& more) {
    QHash<QString, std::size_t> entries;
    for (std::size_t index = 0; index < gaze.objects.size(); ++index) {
        entries.insert(objectKey(gaze.objects[index].object), index);
    }
    for (ObjectGaze& object : more.objects) {
        if (const auto entry = entries.find(objectKey(object.object)); entry != entries.end()) {
            gaze.objects[*entry].spans = gaze.objects[*entry].spans.united(object.spans);
        } else {
            gaze.objects.push_back(std::move(object));
        }
    }
    gaze.tracked = gaze.tracked.united(more.tracked);
    gaze.isSampled = gaze.isSampled && more.isSampled;
}

/// Interleaves the samples of two streams. Of two at one time, the first stream's is kept.
class SampleMerge {
public:
    SampleMerge(const std::vector<Time>& first, const std::vector<Time>& second) {
        for (std::size_t a = 0, b = 0; a < first.size() || b < second.size();) {
            const bool takesFirst = b == second.size() || (a < first.size() && first[a] <= second[b]);
            b += takesFirst && b < second.size() && first[a] == second[b] ? 1 : 0;
            m_order.push_back(takesFirst ? a++ : first.size() + b++);
        }
    }

    template <typename Value>
    void apply(std::vector<Value>& first, const std::vector<Value>& second) const {
        first.insert(first.end(), second.begin(), second.end());
        reorder(first, m_order);
    }

private:
    std::vector<std::size_t> m_order;
};

void join(RayStream& rays, RayStream& more) {
    const SampleMerge merge(rays.times, more.times);
    merge.apply(rays.times, more.times);
    merge.apply(rays.origins, more.origins);
    merge.apply(rays.directions, more.directions);
}

void join(PoseStream& pose, PoseStream& more) {
    if (!pose.rotations.empty() || !more.rotations.empty()) {
        Rotation lost{};
        lost.fill(static_cast<float>(unknown));
        pose.rotations.resize(pose.times.size(), lost);
        more.rotations.resize(more.times.size(), lost);
    }
    const SampleMerge merge(pose.times, more.times);
    merge.apply(pose.times, more.times);
    merge.apply(pose.positions, more.positions);
    merge.apply(pose.rotations, more.rotations);
}

template <typename Stream>
bool isCopyOf(const Stream& stream, const Stream& other) {
    if constexpr (std::is_same_v<Stream, RayStream>) {
        return stream.times == other.times &&
               std::ranges::equal(stream.directions, other.directions, [](auto& a, auto& b) {
                   return a == b || (!isKnown(a[0]) && !isKnown(b[0]));
               });
    } else {
        return stream == other;
    }
}

/// Of several things that one headset tracked, the head; of Aria's two estimates of gaze, the calibrated one.
bool isPreferred(const AssignedTrack* track) {
    const QString name = QFileInfo(track->file.path).completeBaseName();
    return std::holds_alternative<PoseStream>(track->stream)
               ? matchesAnyPhrase(name, {"pose", "head", "hmd", "camera", "center eye"})
               : matchesAnyPhrase(name, {"personalized"});
}

template <typename Stream>
bool collide(const AssignedTrack& first, const AssignedTrack& second) {
    const auto& a = std::get<Stream>(first.stream);
    const auto& b = std::get<Stream>(second.stream);
    if constexpr (std::is_same_v<Stream, RayStream>) {
        if (a.isHeadRelative != b.isHeadRelative) {
            return true;
        }
    }
    const IntervalSet ours = timeOf(a);
    const IntervalSet theirs = timeOf(b);
    return first.file.path != second.file.path &&
           ours.intersected(theirs).length() > std::min({Time(3s), ours.length() / 2, theirs.length() / 2});
}

template <typename Stream>
std::optional<Stream> merged(std::vector<AssignedTrack>& all, const QString& person, Notes& notes) {
    std::vector<AssignedTrack*> tracks;
    for (AssignedTrack& track : all) {
        if (track.person == person && std::holds_alternative<Stream>(track.stream)) {
            tracks.push_back(&track);
        }
    }
    const auto isShared = [](const AssignedTrack* track) { return track->file.owner.isEmpty(); };
    std::ranges::stable_sort(tracks, {}, [&](const AssignedTrack* track) {
        return std::pair(isShared(track), !isPreferred(track));
    });

    std::vector<AssignedTrack*> kept;
    for (AssignedTrack* track : tracks) {
        const auto rival = std::ranges::find_if(kept, [&](const AssignedTrack* earlier) {
            return isShared(earlier) != isShared(track) || collide<Stream>(*earlier, *track);
        });
        if (rival == kept.end()) {
            kept.push_back(track);
            continue;
        }
        const QString rivalName = QFileInfo((*rival)->file.path).fileName();
        if (isShared(*rival) == isShared(track) && isPreferred(*rival) == isPreferred(track) &&
            !isCopyOf(std::get<Stream>((*rival)->stream), std::get<Stream>(track->stream))) {
            throw InputError(
                {Text::tr("This file and “%1” hold the same stream of %2 for the same time.")
                     .arg(rivalName, person),
                 Text::tr("If the clock restarted between them, add the time of the restart to the later "
                          "file's times. Otherwise move one of them out of the session's folder."),
                 track->file.path,
                 0,
                 {},
                 person});
        }
        notes.push_back({Text::tr("For %1, “%2” was read in place of this file.").arg(person, rivalName),
                         Text::tr("To use this one, move the other out of the session's folder."),
                         track->file.path,
                         0,
                         {},
                         person});
    }

    std::optional<Stream> result;
    for (AssignedTrack* track : kept) {
        if (result) {
            join(*result, std::get<Stream>(track->stream));
        } else {
            result = std::move(std::get<Stream>(track->stream));
        }
    }
    return result;
}

} // namespace

void mergeTracks(std::vector<AssignedTrack>& tracks, Participant& participant, Notes& notes) {
    participant.speech = merged<SpeechStream>(tracks, participant.name, notes);
    participant.gaze = merged<GazeStream>(tracks, participant.name, notes);
    participant.rays = merged<RayStream>(tracks, participant.name, notes);
    participant.pose = merged<PoseStream>(tracks, participant.name, notes);
}

} // namespace murmr
