#pragma once

#include "core/import/profile.h"
#include "core/recording/recording.h"

#include <variant>

namespace murmr {

struct Label {
    Interval span;
    QString text;
    std::int64_t line = 0;
};

/// Labelled intervals that may be speech or gaze.
struct Tier {
    std::vector<Label> labels;
    /// Whom the file says that they belong to.
    QString participant;
    /// The labels may be the names of those who speak, as in a track of Audacity.
    bool mayNameSpeakers = false;
    /// True where someone marked each interval. In Praat, intervals without text only fill the gaps.
    bool isEmptyLabelSpeech = true;
};

/// One stream of one person.
struct Track {
    /// The speaker or tier as the file calls it. Empty where only the file's place tells.
    QString name;
    std::variant<SpeechStream, GazeStream, RayStream, PoseStream, Tier> stream;
};

/// A table that looks like a stream, but cannot be read without the user's help.
struct UnreadStream {
    Problem reason;
    StreamKind kind = StreamKind::Pose;
};

/// What one file holds, before it is known whose it is.
struct FileContent {
    std::vector<Track> tracks;
    std::vector<SceneObject> objects;
    std::optional<MediaFile> media;
    std::optional<UnreadStream> unread;
    /// The file has all of a session's speech, so whoever it does not name was silent.
    bool hasAllSpeech = false;
    Problems problems;
};

/// The content of a file that is left out.
FileContent passedOver(const QString& path, const Phrase& what, const Phrase& remedy = {});

FileContent emptyFile(const QString& path);

Problem tooManySpeakersProblem(const QString& file, std::int64_t line);
Problem tooManyObjectsProblem(const QString& file, std::int64_t line = 0);

} // namespace murmr
