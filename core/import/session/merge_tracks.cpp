#include "core/import/session/merge_tracks.h"

#include "core/base/text.h"
#include "core/import/streams/join.h"
#include "core/recording/object_names.h"
#include "core/recording/session_span.h"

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

/// Offsets can align streams whose clocks are far apart, but cannot fix a stream that is too long.
void checkDuration(const IntervalSet& time, const QString& file) {
    Interval run = time.isEmpty() ? Interval() : *time.begin();
    for (const Interval next : time) {
        run = {next.start - run.end > longestPause ? next.start : run.start, next.end};
        if (run.length() > longestSession) {
            throw InputError(
                {Text::phrase("From %1 s on, the file runs for longer than the limit of 24 hours.")
                     .arg(secondsText(run.start)),
                 Text::phrase("Check the unit of its times, or cut it to the session."), file});
        }
    }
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
bool isPreferred(const AssignedTrack& track) {
    const QString name = QFileInfo(track.file.path).completeBaseName();
    return std::holds_alternative<PoseStream>(track.stream)
               ? matchesAnyPhrase(name, {"pose", "head", "hmd", "camera", "center eye"})
               : matchesAnyPhrase(name, {"personalized"});
}

/// One file's share of a stream.
template <typename Stream>
struct StreamPart {
    Stream* stream = nullptr;
    QString file;
    IntervalSet time;
    /// It is from a file of the whole session.
    bool isShared = false;
    bool isPreferred = false;

    /// The lower goes first.
    auto rank() const { return std::pair(isShared, !isPreferred); }

    bool excludes(const StreamPart& other) const {
        if constexpr (std::is_same_v<Stream, RayStream>) {
            if (stream->isHeadRelative != other.stream->isHeadRelative) {
                return true;
            }
        }
        const auto endsBefore = [](const IntervalSet& a, const IntervalSet& b) {
            return a.isEmpty() || b.isEmpty() || a.intervals().back().end <= b.begin()->start;
        };
        return isShared != other.isShared ||
               (!endsBefore(time, other.time) && !endsBefore(other.time, time) && file != other.file &&
                time.intersected(other.time).length() >
                    std::min({Time(3s), time.length() / 2, other.time.length() / 2}));
    }
};

template <typename Stream>
Problem leftOutProblem(const StreamPart<Stream>& part, const StreamPart<Stream>& rival,
                       const QString& person) {
    const QString rivalName = QFileInfo(rival.file).fileName();
    if (rival.rank() == part.rank() && !isCopyOf(*rival.stream, *part.stream)) {
        throw InputError(
            {.what = Text::phrase("This file and “%1” hold the same stream of %2 for the same time.")
                         .arg(rivalName, person),
             .remedy =
                 Text::phrase("If the clock restarted between them, add the time of the restart to the later "
                              "file's times. Otherwise move one of them out of the session's folder."),
             .file = part.file,
             .participant = person});
    }
    return {.what = Text::phrase("For %1, “%2” was read in place of this file.").arg(person, rivalName),
            .remedy = Text::phrase("To use this one, move the other out of the session's folder."),
            .file = part.file,
            .participant = person};
}

template <typename Stream>
std::optional<Stream> merged(std::vector<AssignedTrack>& tracks, const QString& person, Problems& problems) {
    using Part = StreamPart<Stream>;
    std::vector<Part> parts;
    for (AssignedTrack& track : tracks) {
        if (Stream* stream = std::get_if<Stream>(&track.stream);
            stream != nullptr && track.person == person) {
            parts.push_back(
                {stream, track.file.path, timeOf(*stream), track.file.owner.isEmpty(), isPreferred(track)});
            checkDuration(parts.back().time, track.file.path);
        }
    }
    std::ranges::stable_sort(parts, {}, &Part::rank);

    std::vector<Part> kept;
    for (Part& part : parts) {
        const auto rival =
            std::ranges::find_if(kept, [&](const Part& earlier) { return earlier.excludes(part); });
        if (rival == kept.end()) {
            kept.push_back(std::move(part));
        } else {
            problems.push_back(leftOutProblem(part, *rival, person));
        }
    }
    // Joining in pairs avoids copying every sample once per file when each trial has its own file.
    for (std::size_t step = 1; step < kept.size(); step *= 2) {
        for (std::size_t first = 0; first + step < kept.size(); first += 2 * step) {
            Stream more = std::move(*kept[first + step].stream);
            join(*kept[first].stream, more);
        }
    }
    return kept.empty() ? std::nullopt : std::optional(std::move(*kept.front().stream));
}

} // namespace

void mergeTracks(std::vector<AssignedTrack>& tracks, Participant& participant, Problems& problems) {
    participant.speech = merged<SpeechStream>(tracks, participant.name, problems);
    participant.gaze = merged<GazeStream>(tracks, participant.name, problems);
    participant.rays = merged<RayStream>(tracks, participant.name, problems);
    participant.pose = merged<PoseStream>(tracks, participant.name, problems);
}

} // namespace murmr
