#pragma once

#include "core/base/problem.h"

#include <QJsonObject>
#include <QStringList>

#include <map>

namespace murmr {

/// What a speaker or a tier of a file stands for.
struct SpeakerRole {
    /// Only tiers and label tracks have the choice; other streams are what their file says.
    enum class Stream { Speech, Gaze };

    /// Empty to leave the speaker or tier out.
    QString person;
    Stream stream = Stream::Speech;

    bool operator==(const SpeakerRole&) const = default;
};

/// By the name of the speaker or tier.
using SpeakerMap = std::map<QString, SpeakerRole>;

/// A file has speakers or tiers that are none of the session's people.
class UnmappedSpeakers : public InputError {
public:
    struct Question {
        QString file;
        /// The session's folder: the key for the answer in ImportOptions::speakers.
        QString folder;
        QStringList names;
        /// Empty where the session has no people of its own, so that the answer names them.
        QStringList people;
        /// The names are tiers, each of which may be speech or gaze.
        bool areTiers = false;
    };

    explicit UnmappedSpeakers(Question question);
    const Question& question() const { return m_question; }

private:
    Question m_question;
};

/// Reads the value of "speakers" in session.json. Throws InputError, without a file.
SpeakerMap speakersFromJson(const QJsonValue& json);
QJsonObject toJson(const SpeakerMap& speakers);

/// Files that hold {"speakers": …}, as session.json does. Saving keeps the file's other keys.
/// Both throw InputError.
SpeakerMap loadSpeakers(const QString& path);
void saveSpeakers(const SpeakerMap& speakers, const QString& path);

} // namespace murmr
